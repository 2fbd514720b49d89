// Puts pages into the phone's caches with all the files that they name, and clears away what none of them needs.
import { cacheNameOf, pageCacheNames } from "./kept.js";
import { ask } from "./live.js";

export const NO_LINE = "/app/no-line/";
const FILES = "files";
const STARTS = "starts";
const MOST_LISTS = 10;
// As long as a sign-in lasts.
const ACCOUNT_MS = 14 * 24 * 60 * 60 * 1000;
const NAMED_FILE = /\/static\/[0-9a-f]{8}\/[\w./-]+|\/faces\/\w+\.svg|\/app\/blanks\/[\w~-]+\//g;

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const filesIn = (text) => [...new Set(text.match(NAMED_FILE))];
const isBlank = (url) => url.startsWith("/app/blanks/");
const pathOf = (request) => new URL(request.url).pathname;
const needsOf = (response) => response?.headers.get("Needs")?.split(" ") ?? [];

// What outlasts a sign-out is asked for as a stranger would.
export async function fetchForAnybody(url) {
  const response = await ask(url, { credentials: "omit", headers: { "Accept-Language": document.documentElement.lang } });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response;
}

async function keepFile(url) {
  const files = await caches.open(FILES);
  if (await files.match(url)) return;
  const response = await (isBlank(url) ? fetchForAnybody(url) : fetch(url));
  // The server has gone on to a new version, whose file would not fit the page.
  if (!response.ok || response.headers.get("Cache-Control") === "no-cache") throw new Error(`${url} is gone`);
  const needs = isBlank(url) ? filesIn(await response.clone().text()).filter((each) => !isBlank(each)) : [];
  await Promise.all(needs.map(keepFile));
  const headers = new Headers({ Needs: needs.join(" ") });
  for (const name of ["Content-Type", "Content-Security-Policy"]) if (response.headers.has(name)) headers.set(name, response.headers.get(name));
  await files.put(url, new Response(await response.blob(), { headers }));
}

// One by one, since a list may be using the line.
export async function keepBlanksOf(path) {
  for (const url of needsOf(await caches.match(path)).filter(isBlank)) await keepFile(url);
}

// `policy` is the Content-Security-Policy that came with the page.
export async function keepPage(path, page, policy, { forAnybody = false } = {}) {
  // These would take a signed-in reader for a stranger.
  if (forAnybody) page.querySelectorAll(".top nav, footer").forEach((part) => part.remove());
  page.documentElement.dataset.kept = "";
  page.querySelectorAll("main > .note:not([hidden])").forEach((message) => message.remove());
  const html = `<!doctype html>${page.documentElement.outerHTML}`;
  const needs = filesIn(html);
  await Promise.all(needs.filter((url) => !isBlank(url)).map(keepFile));
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": policy,
    "Kept-At": Date.now(),
    "Kept-Until": page.querySelector("meta[name=reader]").content ? Date.now() + ACCOUNT_MS : Number.MAX_SAFE_INTEGER,
    Needs: needs.join(" "),
  };
  await (await caches.open(cacheNameOf(page))).put(path, new Response(html, { headers }));
  await forget(path, cacheNameOf(page));
}

// A list's page, and what was kept under its address.
export async function forget(path, but) {
  for (const name of (await pageCacheNames()).filter((each) => each !== but)) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (pathOf(request).startsWith(path)) await cache.delete(request);
  }
}

export async function keepStart(path, fields) {
  await (await caches.open(STARTS)).put(`${path}start`, new Response(JSON.stringify(fields)));
}

// The lists that the server does not know yet.
export async function unstartedLists() {
  return (await (await caches.open(STARTS)).keys()).map((request) => pathOf(request).replace(/start$/, ""));
}

async function keptPages() {
  const pages = [];
  for (const cache of await Promise.all((await pageCacheNames()).map((name) => caches.open(name)))) {
    for (const request of await cache.keys()) pages.push({ path: pathOf(request), response: await cache.match(request) });
  }
  const keptAt = ({ response }) => Number(response?.headers.get("Kept-At"));
  return pages.filter(keptAt).sort((one, other) => keptAt(other) - keptAt(one));
}

// The newest first.
export async function keptLists() {
  const unstarted = await unstartedLists();
  const lists = [];
  for (const { path, response } of await keptPages()) {
    const about = parse(await response.text()).querySelector("meta[name=kept-list]")?.dataset;
    if (!about) continue;
    const isWaiting = unstarted.includes(path) || localStorage.getItem(`outbox ${about.outbox}`) !== null;
    lists.push({ ...about, path, isWaiting, isExpired: Number(response.headers.get("Kept-Until")) < Date.now() });
  }
  return lists;
}

export async function tidy() {
  for (const [place, list] of (await keptLists()).entries()) {
    if (list.isExpired || (place >= MOST_LISTS && !list.isWaiting)) await forget(list.path);
  }
  const files = await caches.open(FILES);
  const needed = new Set((await keptPages()).flatMap(({ response }) => needsOf(response)));
  for (const url of needed) needsOf(await files.match(url)).forEach((each) => needed.add(each));
  for (const request of await files.keys()) if (!needed.has(pathOf(request))) await files.delete(request);
}
