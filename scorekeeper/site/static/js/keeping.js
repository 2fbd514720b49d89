// Keeps a list on a connection that comes and goes. Every deal goes through the outbox, and the server judges it.
import { ask, showConnection, swap } from "./live.js";
import { buttonThatSent, lastOf, setChildren } from "./older-phones.js";
import { Outbox, newKey } from "./outbox.js";
import { build, fill, isEdited, keepStyles, summaryOf, tapsOf, wake } from "./taps.js";

const RETRY_MS = 3000;
// How long a deal may take before it counts as waiting, and the next form comes.
const GRACE_MS = 2000;
// How long the second half of a double tap may take.
const DOUBLE_TAP_MS = 1000;

const pane = document.querySelector("[data-sheet]");
const part = (name) => pane.querySelector(`[data-${name}]`);
const shownForm = () => pane.querySelector("form.entry");
const list = document.querySelector("[data-live]");
const tools = document.querySelector("[data-tools]");
const sheet = pane.dataset.sheet;
const outbox = new Outbox(`outbox ${pane.dataset.outbox}`);
// The deals that the table has chosen not to save. It can bring each back.
const setAside = new Outbox(`set aside ${pane.dataset.outbox}`);

let state = {
  stamp: pane.dataset.stamp,
  comingStamp: pane.dataset.comingStamp,
  token: document.querySelector("[name=csrfmiddlewaretoken]")?.value,
  last: part("last").innerHTML,
  next: part("form").innerHTML,
};
let comingDeals = null;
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
let pause;

const isTouched = () => shownForm()?.hasAttribute("data-touched");

function notify(text) {
  part("notice").textContent = text ?? "";
  part("notice").hidden = !text;
}

// After a tap that changes what lies under the finger.
function ignoreSecondTap() {
  pane.classList.add("pausing");
  clearTimeout(pause);
  pause = setTimeout(() => pane.classList.remove("pausing"), DOUBLE_TAP_MS);
}

function put(name, piece) {
  shown = name;
  setChildren(part("form"), piece);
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
  piece.querySelector(".deal-title b").textContent = comingDeals?.deals[number - 1]?.title ?? number;
}

function formAfter({ number, dealer }) {
  const piece = build(comingDeals?.forms[comingDeals.deals[number]?.after[dealer]] ?? "");
  renumber(piece, number + 1);
  return piece;
}

function showNextForm(last) {
  const name = last ? `after ${last.key} ${last.number} ${comingDeals?.stamp}` : state.stamp;
  if (name !== shown) put(name, last ? formAfter(last) : build(state.next));
}

function showDeals(box, deals) {
  const numbers = deals.map((deal) => deal.number);
  const names = deals.map((deal) => `${deal.key} ${deal.number}`).join();
  box.hidden = !deals.length;
  // A button that is replaced under the finger loses its tap.
  if (box.dataset.deals === names) return;
  box.dataset.deals = names;
  const isRun = numbers.length > 3 && numbers.every((number, index) => number === numbers[0] + index);
  box.querySelector("[data-numbers]").textContent = isRun ? `${numbers[0]}–${lastOf(numbers)}` : numbers.join(", ");
  const lines = deals.map(({ key, number, summary }) => {
    const line = Object.assign(document.createElement("li"), { value: number, textContent: summary });
    line.dataset.key = key;
    line.append(box.querySelector("template")?.content.cloneNode(true) ?? "");
    return line;
  });
  setChildren(box.querySelector("ol"), ...lines);
}

// A form with taps on it stays where it is, so it must say when the list has gone on, or back, without it.
function showOvertaken(deals) {
  const next = !choice && !deals.length && isTouched() && build(state.next).querySelector("form.entry")?.dataset.deal;
  const isOvertaken = Boolean(next) && next !== shownForm().dataset.deal;
  // It pushes the form down, perhaps just as a finger comes.
  if (isOvertaken && part("overtaken").hidden) ignoreSecondTap();
  part("overtaken").hidden = !isOvertaken;
  if (isOvertaken) part("overtaken").querySelector("strong").textContent = next;
}

function endChoice() {
  setChildren(part("form"), choice.draft);
  if (shownForm()) window.htmx?.process(shownForm());
  choice = shown = null;
}

function show() {
  const deals = outbox.deals;
  if (choice && deals[0]?.key !== choice.key) endChoice();
  if (!outbox.has(fresh)) fresh = null;
  if (!choice && !fresh && !isTouched()) showNextForm(lastOf(deals));
  showDeals(part("waiting"), deals.filter(({ key }) => key !== choice?.key && key !== fresh));
  showDeals(part("set-aside"), setAside.deals);
  showOvertaken(deals);
  part("take-back").hidden = Boolean(choice);
  pane.parentElement.classList.toggle("with-unsent", deals.length > 0);
  document.querySelector("[data-unsent]").hidden = !deals.length || !list.querySelector("[data-needs-all-sent]");
  part("no-form").hidden = !deals.length || Boolean(shownForm());
  pane.hidden = !deals.length && !shownForm() && part("notice").hidden && part("set-aside").hidden;
  pane.parentElement.classList.toggle("with-entry", !pane.hidden);
  if (movingOn && !fresh) bringIntoView();
}

function adopt(newer) {
  if (newer.last !== state.last) part("last").innerHTML = newer.last;
  if (newer.tools.stamp !== tools.dataset.tools) setChildren(tools, build(newer.tools.html));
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
  ignoreSecondTap();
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
  if (looking || !state.next.trim() || comingDeals?.stamp === state.comingStamp) return;
  looking = true;
  comingDeals = await fetchJson("coming-deals/").catch(() => comingDeals);
  looking = false;
  show();
}

async function catchUp() {
  lookAhead();
  if (sending) return;
  sending = true;
  try {
    await sendWaiting();
    behind = behind && list.dataset.etag !== state.stamp;
    if (behind) adopt(await fetchJson("state/"));
  } catch {
    if (outbox.deals.length) showConnection(false);
  }
  sending = false;
  show();
}

function dealOn(form, button) {
  return {
    key: newKey(),
    number: Number(button?.dataset.deal ?? form.dataset.deal),
    dealer: form.elements.dealer.value || form.dataset.dealer,
    summary: summaryOf(form),
    taps: [...tapsOf(form), ...(button?.name ? [[button.name, button.value]] : [])],
  };
}

async function save(form, button) {
  const deal = dealOn(form, button);
  notify();
  part("set-aside").open = false;
  // What the page said when it was loaded is old news now.
  document.querySelectorAll("main > .note:not(#offline)").forEach((note) => note.remove());
  form.removeAttribute("data-touched");
  form.setAttribute("aria-busy", "true");
  document.activeElement?.blur();
  shown = null;
  movingOn = true;
  if (choice) {
    const followed = Number(choice.draft.querySelector("form.entry")?.dataset.deal) === lastOf(outbox.deals).number + 1;
    outbox.replaceFirst(deal);
    if (followed) renumber(choice.draft, lastOf(outbox.deals).number + 1);
    ignoreSecondTap();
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
  const moment = () => new Promise((done) => setTimeout(done, 50));
  while (sending && Date.now() < until) await moment();
  catchUp();
  while (sending && fresh === key && Date.now() < until) await moment();
}

function putAside(deal) {
  setAside.add(deal);
  part("set-aside").open = true;
}

function showFreshForm() {
  shownForm()?.removeAttribute("data-touched");
  shown = null;
  show();
}

function takeBack() {
  const deal = lastOf(outbox.deals);
  if (isTouched()) putAside(dealOn(shownForm()));
  outbox.remove(deal.key);
  showFreshForm();
  if (shownForm()) fill(shownForm(), deal.taps);
  else putAside(deal);
}

function moveOn() {
  const taps = tapsOf(shownForm());
  showFreshForm();
  fill(shownForm(), taps);
}

function discard() {
  putAside(outbox.deals[0]);
  outbox.remove(choice.key);
}

// It is judged afresh, so whatever was asked about it is asked again.
function bringBack(button) {
  const deal = setAside.deals.find(({ key }) => key === button.closest("li").dataset.key);
  outbox.addInItsPlace({ ...deal, taps: deal.taps.filter(([name]) => !["choice", "compared_with"].includes(name)) });
  setAside.remove(deal.key);
}

const BUTTONS = {
  "[data-take-back]": takeBack,
  "[data-move-on]": moveOn,
  "[data-start-afresh]": showFreshForm,
  "[data-discard]": discard,
  "[data-set-aside] button": bringBack,
};

pane.addEventListener("submit", (event) => {
  if (!event.target.matches("form.entry")) return;
  event.preventDefault();
  // The second half of a double tap must not save an empty deal.
  part("untouched").hidden = isTouched();
  if (isTouched()) save(event.target, buttonThatSent(event.target));
  else part("untouched").scrollIntoView({ block: "nearest" });
});

pane.addEventListener("input", ({ target }) => {
  target.closest("form.entry:not([aria-busy])")?.setAttribute("data-touched", "");
  part("untouched").hidden = true;
});

pane.addEventListener("click", (event) => {
  const pressed = Object.keys(BUTTONS).find((selector) => event.target.closest(selector));
  if (!pressed) return;
  event.preventDefault();
  BUTTONS[pressed](event.target);
  ignoreSecondTap();
  movingOn = true;
  show();
  catchUp();
});

// The worth of earlier taps must not stand beside later ones.
for (const type of ["htmx:sendError", "htmx:responseError"]) pane.addEventListener(type, ({ target }) => setChildren(target));

// With no connection, leaving this page would end the entry: nothing could bring it back.
function stay(event) {
  const warning = document.getElementById("offline");
  const leaves = event.type === "submit" || event.target.closest("a[href]:not([href^='#'])");
  if (warning.hidden || pane.hidden || !leaves || event.defaultPrevented) return;
  event.preventDefault();
  warning.scrollIntoView();
}

// Another tab may have filled the outbox since this one last looked.
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-needs-all-sent]") || !outbox.deals.length) return;
  event.preventDefault();
  show();
});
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
