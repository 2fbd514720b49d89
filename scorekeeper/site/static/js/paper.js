// The paper desk with no page load: keys typed ahead are not lost, and a cut line only makes it wait.
import { offerCamera } from "./camera.js";
import { focusFirst } from "./keyboard.js";
import { ask, showConnection } from "./live.js";
import { buttonThatSent } from "./older-phones.js";
import { bringBackDraft, dropDraft, keepDraft } from "./paper-drafts.js";
import { watchScanner } from "./scanner.js";
import { offerSigns } from "./signs.js";

const AGAIN_MS = 3000;
const GATEWAY_DOWN = [502, 504];

const listForm = () => document.querySelector("form[data-draft]");
// Key presses and scanned codes that have come while a page is on its way.
let ahead = [];
let waiting = false;
// What is tried again while the line is cut.
let pending = null;
// Stands for the one request whose answer counts.
let latest = null;

function press({ key, shiftKey }) {
  const box = document.activeElement;
  if (key === "Enter" && box.matches("[data-opens-list] input")) {
    if (box.value) openTyped(box.form);
  } else if (key === "Enter") {
    box.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }));
  } else if (box instanceof HTMLInputElement) {
    const erasing = key === "Backspace";
    const start = erasing && box.selectionStart === box.selectionEnd ? box.selectionStart - 1 : box.selectionStart;
    box.setRangeText(erasing ? "" : key, Math.max(start, 0), box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function catchUp() {
  while (ahead.length && (!waiting || pending)) {
    const next = ahead.shift();
    if (!next.scanned) press(next);
    // A list that waits to be saved stays open.
    else if (!pending || !listForm()) go(`?table=${encodeURIComponent(next.scanned)}`);
  }
}

function scanned(code, presses = []) {
  ahead = [...ahead.filter((each) => !presses.includes(each)), { scanned: code }];
  catchUp();
}

function setPending(retry, isSave = false) {
  pending = retry;
  const note = document.querySelector("[data-unsent]");
  const isNews = isSave && note.hidden;
  if (note) note.hidden = !isSave;
  // A typist who has not looked up goes on with the next list, which must not land in this one's boxes.
  if (isNews) note.focus();
  showConnection(!retry || isSave);
}

function wake() {
  if (listForm()) bringBackDraft(listForm());
  offerCamera(scanned);
}

function show(main, address) {
  if (listForm()) window.htmx.trigger(listForm(), "htmx:abort");
  document.querySelector("main").replaceWith(main);
  // An address that was refused may hold a table's secret.
  const shown = main.querySelector("[data-opens-list] [aria-invalid]") ? location.href : address;
  if (shown !== location.href) history.pushState(null, "", shown);
  scrollTo(0, 0);
  window.htmx.process(main);
  offerSigns(main);
  wake();
  focusFirst();
}

async function fetchPage(address, body) {
  const response = await ask(address, { redirect: "follow", ...(body && { method: "POST", body }) });
  if (GATEWAY_DOWN.includes(response.status)) return null;
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

// With a `body`, it saves the list that is open. Sent twice, that counts once.
async function go(address, body) {
  if (waiting && !pending) return;
  const own = (latest = {});
  waiting = true;
  const answer = await fetchPage(address, body).catch(() => null);
  if (own !== latest) return;
  waiting = false;
  setPending(answer ? null : () => go(address, body), !answer && Boolean(body));
  const { response, page } = answer ?? {};
  // Keys that were meant for the next list must not answer a question about this one.
  if (!response?.ok || (body && !response.redirected)) ahead = [];
  if (!answer) return;
  if (new URL(response.url).pathname !== location.pathname || !page.querySelector("main")) return location.assign(response.url);
  if (body && response.redirected) dropDraft(listForm());
  show(page.querySelector("main"), response.url);
  catchUp();
}

const openTyped = (form) => go(`?${new URLSearchParams(new FormData(form))}`);

function save(form) {
  const body = new URLSearchParams(new FormData(form));
  const button = buttonThatSent(form);
  if (button?.name) body.set(button.name, button.value);
  go(form.getAttribute("hx-post"), body);
}

async function tellOthers() {
  const part = document.querySelector("[data-others]");
  const response = await ask(part.dataset.others, { headers: { "X-Live": "1" } }).catch(() => null);
  const html = response?.ok && (await response.text().catch(() => null));
  if (waiting || pending || !part.isConnected) return;
  showConnection(Boolean(response));
  if (typeof html === "string" && html !== part.dataset.html) part.innerHTML = part.dataset.html = html;
}

function keepAhead(event) {
  if (!waiting || pending || event.ctrlKey || event.metaKey || !/^(.|Enter|Backspace)$/.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  ahead.push(event);
}

function again() {
  if (waiting) return;
  if (pending) pending();
  else if (listForm()) tellOthers();
}

watchScanner(scanned);
addEventListener("keydown", keepAhead, true);
addEventListener("popstate", () => location.reload());
addEventListener("online", again);
setInterval(again, AGAIN_MS);
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-opens-list], [data-draft]")) return;
  event.preventDefault();
  (event.target === listForm() ? save : openTyped)(event.target);
});
document.addEventListener("input", ({ target }) => {
  // What waited to be saved is not what the boxes hold any more.
  if (pending) {
    [waiting, latest] = [false, null];
    setPending(null);
  }
  if (target.closest("[data-draft]")) keepDraft(listForm());
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("main a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.matches("[data-escape]")) dropDraft(listForm());
  go(link.href);
});
// The form's sums are asked for as soon as a draft is back, so htmx must know it by then.
window.htmx.process(document.querySelector("main"));
wake();
