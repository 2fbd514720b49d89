// Keeps a list on a connection that comes and goes. Every deal goes through the outbox, and the server judges it.
import { ask, showConnection, swap } from "./live.js";
import { Outbox, newKey } from "./outbox.js";
import { build, fill, isEdited, keepStyles, summaryOf, tapsOf, wake } from "./taps.js";

const RETRY_MS = 3000;
// How long a deal may take before it counts as waiting, and the next form comes.
const GRACE_MS = 2000;

const pane = document.querySelector("[data-sheet]");
const part = (name) => pane.querySelector(`[data-${name}]`);
const shownForm = () => pane.querySelector("form.entry");
const list = document.querySelector("[data-live]");
const tools = document.querySelector("[data-tools]");
const sheet = pane.dataset.sheet;
const outbox = new Outbox(sheet);

let state = {
  stamp: pane.dataset.stamp,
  outlook: pane.dataset.outlook,
  token: document.querySelector("[name=csrfmiddlewaretoken]")?.value,
  last: part("last").innerHTML,
  next: part("form").innerHTML,
};
let outlook = null;
// Names what the form is showing, so that it is replaced only by something else.
let shown = state.stamp;
// A refused deal that the player must decide on: its key, the server's HTML, and the form that it pushed aside.
let choice = null;
// The deal just saved, while its answer may still be prompt.
let fresh = null;
// Whether the page is to move to the next form. It moves as the form comes: later, a finger may be on its way.
let movingOn = false;
let sending = false;
let looking = false;
let denied = false;
// Whether the list shows a change that the form does not know of.
let behind = false;

const isTouched = () => shownForm()?.hasAttribute("data-touched");

function notify(text) {
  part("notice").textContent = text ?? "";
  part("notice").hidden = !text;
}

function put(name, piece) {
  shown = name;
  part("form").replaceChildren(piece);
  if (shownForm()) wake(shownForm());
}

function bringIntoView() {
  movingOn = false;
  const title = pane.querySelector(".deal-title");
  title?.focus({ preventScroll: true });
  (pane.hidden ? list : pane).scrollIntoView({ block: "nearest" });
  if (pane.getBoundingClientRect().top < 0) pane.scrollIntoView();
  pane.querySelector("form .fault")?.scrollIntoView({ block: "center" });
}

function renumber(piece, number) {
  const form = piece.querySelector("form.entry");
  if (!form) return;
  form.dataset.deal = number;
  form.querySelector("[hx-post]").setAttribute("hx-post", `${sheet}deals/${number}/preview/`);
  piece.querySelector(".deal-title b").textContent = outlook?.deals[number - 1]?.title ?? number;
}

function formAfter({ number, dealer }) {
  const piece = build(outlook?.forms[outlook.deals[number]?.after[dealer]] ?? "");
  renumber(piece, number + 1);
  return piece;
}

function showNextForm(last) {
  const name = last ? `after ${last.key} ${last.number} ${outlook?.stamp}` : state.stamp;
  if (name !== shown) put(name, last ? formAfter(last) : build(state.next));
}

function showWaiting(deals) {
  const lines = deals.map(({ number, summary }) => Object.assign(document.createElement("li"), { value: number, textContent: summary }));
  const numbers = deals.map((deal) => deal.number);
  const text = numbers.length > 3 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(", ");
  part("waiting").hidden = !deals.length;
  part("waiting").querySelector("ol").replaceChildren(...lines);
  part("take-back").hidden = Boolean(choice);
  if (part("numbers").textContent !== text) part("numbers").textContent = text;
}

function endChoice() {
  part("form").replaceChildren(choice.draft);
  if (shownForm()) window.htmx?.process(shownForm());
  choice = shown = null;
}

function show() {
  const deals = outbox.deals;
  if (choice && deals[0]?.key !== choice.key) endChoice();
  if (!outbox.has(fresh)) fresh = null;
  if (!choice && !fresh && !isTouched()) showNextForm(deals.at(-1));
  showWaiting(deals.filter(({ key }) => key !== choice?.key && key !== fresh));
  part("no-form").hidden = !deals.length || Boolean(shownForm());
  pane.hidden = !deals.length && !shownForm() && part("notice").hidden;
  pane.parentElement.classList.toggle("with-entry", !pane.hidden);
  if (movingOn && !fresh) bringIntoView();
}

function adopt(newer) {
  if (newer.last !== state.last) part("last").innerHTML = newer.last;
  if (newer.tools.stamp !== tools.dataset.tools) tools.replaceChildren(build(newer.tools.html));
  tools.dataset.tools = newer.tools.stamp;
  state = newer;
  if (list.dataset.etag !== state.stamp) swap(list, state.list, state.stamp);
}

async function fetchJson(route) {
  const response = await ask(sheet + route);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return response.json();
}

async function post({ number, key, taps }) {
  const body = new URLSearchParams([...taps, ["request_key", key], ["csrfmiddlewaretoken", state.token]]);
  const response = await ask(`${sheet}deals/${number}/send/`, { method: "POST", body });
  const answer = await response.json().catch(() => ({}));
  if (answer.outcome) return answer;
  // Only a token that has expired is refused in this way, and the next try has a new one.
  if (response.status === 403) await fetchJson("state/").then(adopt);
  throw new Error(`The server answered ${response.status}`);
}

function offerChoice(deal, html) {
  choice = { key: deal.key, draft: build("") };
  if (isTouched()) choice.draft.append(...part("form").childNodes);
  fresh = null;
  movingOn = true;
  put("choice", build(html));
  show();
}

async function sendWaiting() {
  while (!choice && outbox.deals.length) {
    const [deal] = outbox.deals;
    const answer = await post(deal);
    showConnection(true);
    if (answer.notice || denied) notify(answer.notice);
    denied = answer.outcome === "denied";
    if (denied) return;
    adopt(answer.state);
    if (answer.outcome === "stored") outbox.remove(deal.key);
    else if (outbox.deals[0]?.key === deal.key) offerChoice(deal, answer.choice);
    show();
  }
}

async function lookAhead() {
  if (looking || !state.next.trim() || outlook?.stamp === state.outlook) return;
  looking = true;
  outlook = await fetchJson("outlook/").catch(() => outlook);
  looking = false;
  show();
}

async function catchUp() {
  lookAhead();
  if (sending) return;
  sending = true;
  try {
    await sendWaiting();
    behind &&= list.dataset.etag !== state.stamp;
    if (behind) adopt(await fetchJson("state/"));
  } catch {
    if (outbox.deals.length) showConnection(false);
  }
  sending = false;
  show();
}

async function save(form, button) {
  const anotherNumber = button?.dataset.deal;
  const taps = tapsOf(form).filter(([name]) => !(anotherNumber && name === "replaces"));
  const deal = {
    key: newKey(),
    number: Number(anotherNumber ?? form.dataset.deal),
    dealer: form.elements.dealer.value || form.dataset.dealer,
    summary: summaryOf(form),
    taps,
  };
  notify();
  // What the page said when it was loaded is old news now.
  document.querySelectorAll("main > .note:not(#offline)").forEach((note) => note.remove());
  form.removeAttribute("data-touched");
  form.inert = true;
  shown = null;
  movingOn = true;
  if (choice) {
    const moved = deal.number - outbox.deals[0].number;
    renumber(choice.draft, Number(choice.draft.querySelector("form.entry")?.dataset.deal) + moved);
    outbox.replaceFirst(deal);
  } else {
    outbox.add(deal);
    fresh = deal.key;
  }
  show();
  await promptly(deal.key);
  if (fresh === deal.key) fresh = null;
  show();
}

async function promptly(key) {
  const until = Date.now() + GRACE_MS;
  const pause = () => new Promise((done) => setTimeout(done, 50));
  while (sending && Date.now() < until) await pause();
  catchUp();
  while (sending && fresh === key && Date.now() < until) await pause();
}

function takeBack() {
  const deal = outbox.deals.at(-1);
  outbox.remove(deal.key);
  shownForm()?.removeAttribute("data-touched");
  show();
  if (shownForm()) fill(shownForm(), deal.taps);
}

pane.addEventListener("submit", (event) => {
  if (!event.target.matches("form.entry")) return;
  event.preventDefault();
  // The second half of a double tap must not save an empty deal.
  part("untouched").hidden = isTouched();
  if (isTouched()) save(event.target, event.submitter);
  else part("untouched").scrollIntoView({ block: "nearest" });
});

pane.addEventListener("input", ({ target }) => {
  target.closest("form.entry")?.setAttribute("data-touched", "");
  part("untouched").hidden = true;
});

pane.addEventListener("click", (event) => {
  if (event.target.closest("[data-take-back]")) takeBack();
  if (!event.target.closest("[data-discard]")) return;
  event.preventDefault();
  outbox.remove(choice.key);
  movingOn = true;
  show();
  catchUp();
});

// The worth of earlier taps must not stand beside later ones.
for (const type of ["htmx:sendError", "htmx:responseError"]) pane.addEventListener(type, ({ target }) => target.replaceChildren());

// With no connection, leaving this page would end the entry: nothing could bring it back.
function stay(event) {
  const warning = document.getElementById("offline");
  const leaves = event.type === "submit" || event.target.closest("a[href]:not([href^='#'])");
  if (warning.hidden || pane.hidden || !leaves || event.defaultPrevented) return;
  event.preventDefault();
  warning.scrollIntoView();
}

for (const type of ["click", "submit"]) document.addEventListener(type, stay);
addEventListener("beforeunload", (event) => outbox.unstored?.length && event.preventDefault());
addEventListener("storage", show);
addEventListener("online", catchUp);
list.addEventListener("refreshed", () => {
  behind = true;
  catchUp();
});
setInterval(catchUp, RETRY_MS);
keepStyles(pane);
// On a slow network a deal is tapped in before this script has come.
if (shownForm() && isEdited(shownForm())) {
  wake(shownForm());
  shownForm().dispatchEvent(new Event("input", { bubbles: true }));
}
show();
catchUp();
