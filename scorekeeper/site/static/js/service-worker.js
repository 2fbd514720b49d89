// Answers with what app.js has kept, but only when the server does not. It holds no version of its own:
// a kept page names the very files that it was kept with, so it works whatever has been released since.
const PATIENCE_MS = 4000;
const NEW_LIST = /^\/casual\/(\w+\/again\/)?$/;
const NO_LINE = "/app/no-line/";
const START = "/casual/app/start/";
const STARTS = "starts";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

async function keptPage(path) {
  const page = await caches.match(NEW_LIST.test(path) ? NO_LINE : path);
  return Number(page?.headers.get("Kept-Until")) > Date.now() ? page : null;
}

// A list that was started without a line is made on the server before anything is asked about it.
async function sendStart(list) {
  const starts = await caches.open(STARTS);
  const start = await starts.match(`${list}start`);
  if (!start) return;
  const { token } = await (await fetch(START, { cache: "no-store" })).json();
  const body = new URLSearchParams({ ...(await start.json()), csrfmiddlewaretoken: token });
  const answer = await fetch(START, { method: "POST", body, redirect: "manual" });
  if (answer.type !== "opaqueredirect") throw new Error(`The server answered ${answer.status}`);
  await starts.delete(`${list}start`);
}

async function fromServer(request) {
  const [list] = new URL(request.url).pathname.match(/^\/sheets\/\w+\//) ?? [];
  if (list) await sendStart(list);
  return fetch(request);
}

// A proxy answers 502 while a new version is installed.
function freshOrKept(fresh, kept) {
  const usable = fresh.then((answer) => (answer.status < 500 ? answer : kept)).catch(() => kept);
  return Promise.race([usable, new Promise((done) => setTimeout(done, PATIENCE_MS, kept))]);
}

async function openPage(request) {
  const kept = await keptPage(new URL(request.url).pathname);
  const fresh = fromServer(request);
  return kept ? freshOrKept(fresh, kept) : fresh.catch(async () => (await keptPage(NO_LINE)) ?? Response.error());
}

// The line may go between opening the form for a new list and sending it.
async function startList(request) {
  const typed = await request.clone().text();
  return fetch(request).catch(() => Response.redirect(`${NO_LINE}#${typed}`, 303));
}

function answerTo(request) {
  const { origin, pathname: path } = new URL(request.url);
  if (origin !== location.origin) return null;
  if (request.mode === "navigate") {
    return request.method === "GET" ? openPage(request) : NEW_LIST.test(path) && startList(request);
  }
  if (path.startsWith("/static/")) return caches.match(path).then((file) => file ?? fetch(request));
  if (path.startsWith("/faces/")) return caches.match(path).then((kept) => (kept ? freshOrKept(fetch(request), kept) : fetch(request)));
  return path.startsWith("/sheets/") && fromServer(request);
}

addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
