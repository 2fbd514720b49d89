// A page that lies on a web space or a disk as a plain file. It keeps up by fetching itself.
import { keepLive, swap, updates } from "./live.js";
import { watchSearch } from "./search.js";
import { showCurrentTabs } from "./tabs.js";

const RELOAD_MS = 30000;
const QUIET_PAGE_SECONDS = 60;
// A large field's page on mobile data.
const FILE_PATIENCE_MS = 60000;
const updated = document.querySelector("[data-updated]");
const lastShown = new Map();

// The browser asks whether its copy still holds, so an unchanged file costs a 304.
function fetchFile(address) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), FILE_PATIENCE_MS);
  return fetch(address, { cache: "no-cache", signal: giveUp.signal });
}

const changingPart = (page) => page.querySelector("[data-live]") ?? page.querySelector("main");

function showIfNew(part, html) {
  if (lastShown.get(part) === html && part.dataset.etag) return;
  lastShown.set(part, html);
  swap(part, html, "shown");
}

// An FTP server may take the old file away just before the new one has its name.
let missed = false;

async function pollPage(part) {
  const response = await fetchFile(location.href);
  if (response.status === 404 && missed) location.reload();
  missed = response.status === 404;
  if (!response.ok) return missed;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const selector of ["h1", "[data-updated]"]) {
    document.querySelector(selector).textContent = fresh.querySelector(selector).textContent;
  }
  document.title = fresh.title;
  showIfNew(part, changingPart(fresh).innerHTML);
  return true;
}

// The finder asks for "…/names.json12/". That card lies in a file beside the names, among others.
async function pollCard(card) {
  const asked = card.dataset.live;
  const number = parseInt(asked.split(".json").pop(), 10);
  const file = Math.floor((number - 1) / card.dataset.cardsAFile) + 1;
  const address = new URL(`cards-${file}.json`, new URL(asked.replace(/\/$/, ""), location.href));
  const response = await fetchFile(address);
  if (!response.ok) return response.status === 404;
  const cards = await response.json();
  if (asked !== card.dataset.live) return true;
  showIfNew(card, cards[number] ?? "");
  for (const link of card.querySelectorAll("a[href]")) link.href = new URL(link.getAttribute("href"), address);
  return true;
}

function keepUp(part) {
  lastShown.set(part, part.innerHTML);
  Object.assign(part.dataset, { etag: "shown", seconds: part.dataset.seconds ?? QUIET_PAGE_SECONDS });
  keepLive(part);
  // A web space sends no word on caching, so this very page may be an old copy.
  part.dispatchEvent(new Event("stale"));
}

// A page on a disk may fetch nothing, but a folder that is synced changes all the same.
function reloadUnlessSearching() {
  if (!document.querySelector("[data-search]")?.value) location.reload();
}

if (location.protocol === "file:") {
  updates.poll = async () => true;
  if ("inPlay" in updated.dataset) setInterval(reloadUnlessSearching, RELOAD_MS);
} else {
  updates.poll = (part) => (part.dataset.live ? pollCard(part) : pollPage(part));
  keepUp(changingPart(document));
}
// No header can forbid a frame here.
document.body.hidden = self !== top && !("mayBeFramed" in document.body.dataset);
document.querySelectorAll("[data-search]").forEach(watchSearch);
showCurrentTabs(document);
