// Polls for a newer version of one part of the page. An unchanged part costs a 304.
const PATIENCE_MS = 15000;

// A fetch that gives up: on a weak network a request can hang for minutes.
export function ask(url, options = {}) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(url, { cache: "no-store", redirect: "manual", signal: giveUp.signal, ...options });
}

export function showConnection(isUp) {
  document.getElementById("offline").hidden = isUp;
}

export function swap(part, html, etag) {
  const scrolled = [...part.querySelectorAll(".scroll, .tabs")].map((box) => box.scrollLeft);
  const focusable = () => [...part.querySelectorAll("a, button, [tabindex]")];
  const focused = focusable().indexOf(document.activeElement);
  part.innerHTML = html;
  part.querySelectorAll(".scroll, .tabs").forEach((box, index) => (box.scrollLeft = scrolled[index] ?? 0));
  focusable()[focused]?.focus({ preventScroll: true });
  part.dataset.etag = etag;
  part.dispatchEvent(new Event("refreshed", { bubbles: true }));
}

async function poll(part) {
  const { live: url, etag } = part.dataset;
  const response = await ask(url || location.href, { headers: { "X-Live": "1", "If-None-Match": etag } });
  // The page has been withdrawn, or its reader signed out. A list that is being kept stays, with its outbox.
  const gone = response.status === 404 || response.type === "opaqueredirect";
  if (gone && !url && !document.querySelector("form[data-deal]")) location.reload();
  if (response.status !== 200) return response.status === 304;
  const html = await response.text();
  // What has been shown since the poll left is newer than its answer.
  if (url !== part.dataset.live || etag !== part.dataset.etag) return true;
  // Compression marks an ETag as weak.
  swap(part, html, response.headers.get("ETag").replace("W/", ""));
  return true;
}

// On a web space with plain files, offsite.js puts its own way here.
export const updates = { poll };

// A "stale" event on the part asks for a poll at once. A hidden part is not polled.
export async function keepLive(part) {
  let wake;
  let due = false;
  const hurry = () => {
    due = true;
    wake();
  };
  part.addEventListener("stale", hurry);
  document.addEventListener("visibilitychange", hurry);
  addEventListener("online", hurry);
  for (;;) {
    if (!due) await new Promise((done) => setTimeout((wake = done), part.dataset.seconds * 1000));
    due = false;
    if (!document.hidden && !part.hidden) showConnection(await updates.poll(part).catch(() => false));
  }
}
