// On https, readies the phone for a time without a line: it keeps the open list, and the means to start another.
import { canKeep, isKeptPage } from "./kept.js";
import { ask } from "./live.js";
import { NO_LINE, fetchForAnybody, forget, keepBlanksOf, keepPage, keptLists, parse, tidy, unstartedLists } from "./shelf.js";

const RETRY_MS = 2000;
const { worker, noLine } = document.querySelector("meta[name=app]").dataset;
const isList = Boolean(document.querySelector("meta[name=kept-list]"));
const firstTap = new Promise((done) => document.addEventListener("click", done, { capture: true, once: true }));

async function keepAnswer(path, response, options) {
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  await keepPage(path, parse(await response.text()), response.headers.get("Content-Security-Policy"), options);
}

// Any question about a list has the service worker send its start. One that is deleted, or has a new link, is not found.
async function checkLists() {
  for (const path of await unstartedLists()) await ask(`${path}state/`);
  for (const { path, isWaiting } of await keptLists()) {
    const { status } = await ask(path, { headers: { "X-Live": "1", "If-None-Match": "*" } });
    if (status === 404 && !isWaiting) await forget(path);
  }
}

async function getReady() {
  await navigator.serviceWorker.register(worker, { scope: "/" });
  await navigator.serviceWorker.ready;
  // The page as it came, before scripts and fingers changed it.
  if (isList) await keepAnswer(location.pathname, await ask(location.pathname));
  document.documentElement.dataset.reloads = "";
  await keepAnswer(NO_LINE, await fetchForAnybody(noLine), { forAnybody: true });
  if (!isList) await checkLists();
  if (!isList) await keepBlanksOf(NO_LINE);
  await tidy();
  document.documentElement.dataset.ready = "";
  if (!isList) return;
  // Only its own rules, and only once it is in use, so that a look at a list costs little.
  await firstTap;
  await keepBlanksOf(location.pathname);
  document.documentElement.dataset.ready = "for a new list";
}

// Ever more seldom, since the phone may be full, or forbid storage. It then works as on plain http.
function keepTrying(pause) {
  getReady().catch(() => setTimeout(keepTrying, pause, pause * 2));
}

if (canKeep && !isKeptPage) addEventListener("load", () => keepTrying(RETRY_MS));
addEventListener("appinstalled", () => keepBlanksOf(NO_LINE).catch(() => {}));
// Otherwise a phone that runs short of room may clear the outbox.
if (canKeep && matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
