// A list's page. It shows the state of keeper.js, and tells it what the table does.
import "./entry.js";
import { EntryPane } from "./entry-pane.js";
import { isKeptPage, recall } from "./kept.js";
import { Line, newKey } from "./line.js";
import { drawEntries, drawLastDeal, drawWaiting, learnParts, partFor, word } from "./list-view.js";
import { showConnection, swap, updates } from "./live.js";
import { buttonThatSent, lastOf, setChildren } from "./older-phones.js";
import { changeOf, kindOf } from "./outbox.js";
import { reckon } from "./reckoning.js";
import { build } from "./taps.js";

const page = document.querySelector(".sheet");
const part = (name) => page.querySelector(`[data-${name}]`);
const { sheet, outbox } = part("sheet").dataset;
const line = new Line({ sheet, outbox }, show);
const pane = new EntryPane(part("sheet"));
// What each part of the page is showing, so that it is replaced only by something else.
const drawn = new Map();

const tell = (type, details) => line.tell({ type, ...details });
// During a question the list shows what the server has, so that the table can compare.
const shownWaiting = ({ waiting, question, fresh }) => (question ? [] : waiting.filter(({ key }) => key !== fresh));
const listOf = (state, ...more) => reckon(state.list, state.coming, [...shownWaiting(state), ...more]);

function draw(name, content, how = (box) => setChildren(box, ...build(content).childNodes)) {
  if (drawn.get(name) !== content) how(part(name));
  drawn.set(name, content);
}

function linesOf(entries) {
  const label = (entry) => (kindOf(entry) === "deal" ? entry.number : word(kindOf(entry), entry.number));
  return entries.flatMap((entry) => [entry, ...(entry.behind ?? [])]).map((entry) => ({ ...entry, label: label(entry) }));
}

function showList(state, reckoned) {
  const { list, coming } = state;
  const waiting = reckoned && coming ? shownWaiting(state) : [];
  const changes = waiting.length ? JSON.stringify([coming.stamp, waiting.map(({ number, taps }) => [number, taps])]) : "";
  draw("live", list.list + changes, (box) => {
    swap(box, list.list, list.stamp);
    if (changes) drawWaiting(box, reckoned, sheet);
  });
  const last = changes && lastOf(reckoned.rows);
  draw("last", list.last + changes, (box) => {
    box.innerHTML = changes && !last ? "" : list.last;
    if (last && !(last.stands && last.number === list.rows.length && last.stored.number === last.number)) drawLastDeal(box, last, coming.names, sheet);
  });
  if (list.tools) draw("tools", list.tools.html);
  draw("offer", list.offer);
  part("totals-follow").hidden = !changes || reckoned.isKnown;
  const isComplete = Boolean(changes) && reckoned.isComplete;
  part("ended").hidden = !isComplete;
  const ending = isComplete && (reckoned.isConfirmed ? "confirmed" : "ended");
  draw("ended", ending, (box) => setChildren(box, ending ? partFor(ending) : ""));
  part("unsent").hidden = !state.waiting.length || isComplete || Boolean(state.fresh) || !part("needs-all-sent");
}

function show(state) {
  const { waiting, aside, question, fresh, denial } = state;
  const reckoned = listOf(state);
  if (state.coming) draw("parts", state.coming.parts, () => learnParts(state.coming.parts));
  showList(state, reckoned);
  pane.show(state, reckoned);
  // A deal that was tapped in before the tables came gets its value from them.
  draw("form", state.coming?.stamp, preview);
  draw("told", state.told);
  draw("notice", denial ?? "", (box) => Object.assign(box, { textContent: denial, hidden: !denial }));
  drawEntries(part("waiting"), linesOf(waiting.filter(({ key }) => key !== question?.entry.key && key !== fresh)));
  drawEntries(part("set-aside"), linesOf(aside));
  const last = lastOf(waiting);
  // What may have arrived cannot be withdrawn. If it is a deal, it can be taken back.
  const canGoBack = last && (!last.tried || (kindOf(last) === "deal" && lastOf(reckoned?.rows ?? [])?.key === last.key));
  part("take-back").hidden = Boolean(question || pane.edit) || !canGoBack;
  part("offer").hidden = Boolean(shownWaiting(state).length || question || pane.edit);
  part("no-form").hidden = !waiting.length || Boolean(pane.form || question) || !part("ended").hidden;
  pane.box.hidden = !(waiting.length || aside.length || pane.form || denial || state.told);
  page.classList.toggle("with-unsent", waiting.length > 0);
  page.classList.toggle("with-entry", !pane.box.hidden);
  page.toggleAttribute("data-unstored", line.isUnstored);
  showConnection(!state.isDown);
  pane.settle(part("live"));
}

// What the form's taps come to: the `entry`, its `row` and the list with it, as far as the tables say.
function tryOut(button) {
  const entry = pane.entry(newKey(), button);
  const rows = line.state.question ? [] : listOf(line.state, entry)?.rows ?? [];
  return { entry, rows, row: rows.find(({ key }) => key === entry.key) };
}

function save(button) {
  const { entry, rows, row } = tryOut(button);
  if (pane.refuses(row, rows)) return;
  part("set-aside").open = false;
  // What the page said when it was loaded is old news now.
  document.querySelectorAll("main > .note:not([id])").forEach((note) => note.remove());
  pane.saved();
  if (line.state.question) tell("mend", { entry, withRun: button?.matches("[data-insert-all]") });
  else tell("save", { entry });
}

function takeBack(row) {
  pane.saved();
  tell("save", { entry: changeOf(row, "take-back", { key: newKey(), taps: [], summary: "" }) });
}

// A deal comes back into the form. Anything else is just not sent.
function takeLastBack() {
  const [last, row] = [lastOf(line.state.waiting), lastOf(listOf(line.state)?.rows ?? [])];
  const isDeal = kindOf(last) === "deal";
  if (isDeal && pane.isTouched) tell("putAside", { entry: pane.entry(newKey()) });
  if (isDeal) pane.startAfresh();
  if (isDeal && row?.key === last.key) takeBack(row);
  else tell("withdraw", { key: last.key });
  tell("graceOver", { key: line.state.fresh });
  if (isDeal && pane.fill(last.taps)) tell("forget", { key: last.key });
}

function confirm() {
  const { rows, sums } = listOf(line.state, ...line.state.waiting.filter(({ key }) => key === line.state.fresh));
  const totals = [...page.querySelectorAll(".seat-head")].map((_head, seat) => sums.total?.[seat] ?? 0);
  tell("save", { entry: { key: newKey(), number: rows.length, summary: "", taps: [["choice", "confirm"], ["totals", totals.join()]] } });
}

function openAside() {
  part("set-aside").open = true;
}

const BUTTONS = {
  "[data-take-back]": takeLastBack,
  "[data-take-this-back]": () => takeBack(pane.edit.row),
  "[data-forgotten]": () => pane.beginEdit("insert", pane.edit.row),
  "[data-cancel]": () => pane.endEdit(),
  "[data-confirm]": confirm,
  "[data-move-on]": () => pane.moveOn(() => show(line.state)),
  "[data-start-afresh]": () => pane.startAfresh(),
  "[data-discard]": () => openAside(tell("discard")),
  "[data-set-aside] button": (button) => tell("bringBack", { key: button.closest("li").dataset.key, newKey: newKey() }),
};

// A deal's link leads to its own page only until the forms have come.
function rowLinkedBy(target) {
  const number = target.closest("a")?.getAttribute("href")?.match(/\/deals\/(\d+)\/$/)?.[1];
  const row = number && listOf(line.state)?.rows[number - 1];
  return line.state.coming?.forms[row?.place] && row;
}

function onClick(event) {
  const pressed = Object.keys(BUTTONS).find((selector) => event.target.closest(selector));
  const row = !pressed && rowLinkedBy(event.target);
  if (!pressed && !row) return;
  event.preventDefault();
  if (pressed) BUTTONS[pressed](event.target);
  else if (!line.state.question) pane.beginEdit("replace", row);
  pane.moved({ pausing: Boolean(pressed) });
  show(line.state);
}

function onSubmit(event) {
  const [form, button] = [event.target, buttonThatSent(event.target)];
  if (form.matches("form.entry")) {
    event.preventDefault();
    if (pane.mayBeSaved()) save(button);
  } else if (form.matches("[data-needs-all-sent]")) {
    // Another tab may have filled the outbox since this one last looked.
    tell("tick");
    const isTheTables = !button?.hasAttribute("formaction") && line.state.list.rows;
    if (isTheTables || line.state.waiting.length) event.preventDefault();
    if (isTheTables && !line.state.waiting.length) confirm();
  }
}

function preview() {
  if (!pane.isTouched) return;
  const { row, rows } = tryOut();
  pane.preview(row, rows, line.state);
}

function ownState() {
  const html = Object.fromEntries(["last", "offer", "live"].map((name) => [name, part(name).innerHTML]));
  Object.entries(html).forEach(([name, content]) => drawn.set(name, content));
  const state = JSON.parse(document.getElementById("list-state").textContent);
  return { ...state, last: html.last, offer: html.offer, list: html.live, next: part("form").innerHTML };
}

async function open() {
  const own = ownState();
  const [list, coming] = isKeptPage ? await Promise.all(["state/", "coming-deals/"].map((route) => recall(sheet + route))) : [];
  pane.begin(own);
  line.open(list ?? own, coming);
  page.addEventListener("click", onClick);
  page.addEventListener("submit", onSubmit);
  pane.box.addEventListener("input", preview);
  pane.box.addEventListener("htmx:confirm", (event) => pane.asksServer || event.preventDefault());
  updates.poll = async () => {
    tell("poll");
    return !line.state.isDown;
  };
  pane.takeEarlyTaps();
  // htmx, which asks for the previews that no table gives, may come later than this script.
  if (!window.htmx) document.addEventListener("DOMContentLoaded", () => pane.takeEarlyTaps());
}

open();
