// What the phone keeps for when there is no line. Browsers allow that on https only; elsewhere nothing is kept.
// Each account has a cache of its own, and so have those with none. Waiting deals lie apart, in the outbox.
const PAGES = "pages of ";

export const canKeep = location.protocol === "https:" && "serviceWorker" in navigator && "caches" in window;
// The service worker has answered with a copy, which may be older than what `recall` gives.
export const isKeptPage = "kept" in document.documentElement.dataset;

export const cacheNameOf = (page) => PAGES + (page.querySelector("meta[name=reader]")?.content ?? "");
export const pageCacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PAGES));

// A phone that is full, or forbids storage, works as on plain http.
export async function ifPossible(work) {
  try {
    return canKeep ? await work() : null;
  } catch {
    return null;
  }
}

export function keep(url, value) {
  return ifPossible(async () => (await caches.open(cacheNameOf(document))).put(url, new Response(JSON.stringify(value))));
}

export function recall(url) {
  return ifPossible(async () => (await caches.match(url, { cacheName: cacheNameOf(document) }))?.json() ?? null);
}

// Any page from the server tells who is signed in, and so who has left.
export function forgetOtherReaders() {
  return ifPossible(async () => {
    if (isKeptPage || !document.querySelector("meta[name=reader]")) return;
    const others = (await pageCacheNames()).filter((name) => ![PAGES, cacheNameOf(document)].includes(name));
    await Promise.all(others.map((name) => caches.delete(name)));
  });
}
