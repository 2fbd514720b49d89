// Polls for a newer version of one part of the page. An unchanged part costs a 304.
const PATIENCE_MS = 15000;

function swap(part, html) {
  const scrolled = [...part.querySelectorAll(".scroll, .tabs")].map((box) => box.scrollLeft);
  const focusable = () => [...part.querySelectorAll("a, button, [tabindex]")];
  const focused = focusable().indexOf(document.activeElement);
  part.innerHTML = html;
  part.querySelectorAll(".scroll, .tabs").forEach((box, index) => (box.scrollLeft = scrolled[index] ?? 0));
  focusable()[focused]?.focus({ preventScroll: true });
  part.dispatchEvent(new Event("refreshed", { bubbles: true }));
}

async function poll(part) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(part.dataset.live || location.href, {
    headers: { "X-Live": "1", "If-None-Match": part.dataset.etag },
    cache: "no-store",
    redirect: "manual",
    signal: giveUp.signal,
  });
  if (response.status === 200) {
    swap(part, await response.text());
    part.dataset.etag = response.headers.get("ETag");
  } else if (response.status !== 304) {
    throw new Error(`The server answered ${response.status}`);
  }
}

export async function keepLive(part) {
  const offline = document.getElementById("offline");
  for (;;) {
    await new Promise((wake) => setTimeout(wake, part.dataset.seconds * 1000));
    if (document.hidden) continue;
    offline.hidden = await poll(part).then(() => true, () => false);
  }
}
