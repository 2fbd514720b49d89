// The one form on a list's page: for the next deal, for a change to an earlier one, or for the server's question.
import { element, gainsOf, partFor, word, wordsFor } from "./list-view.js";
import { setChildren } from "./older-phones.js";
import { changeOf, firstRun } from "./outbox.js";
import { build, fill, isEdited, summaryOf, tapsOf, wake } from "./taps.js";

// How long the second half of a double tap may take.
const DOUBLE_TAP_MS = 1000;

const nameOf = (list, next) => (next ? `${list.comingStamp} ${next.number} ${next.place} ${next.bocks}` : "none");
const note = (kind, ...content) => element("p", { className: `note ${kind}` }, ...content);

function formFor({ number, place, bocks }, coming, sheet) {
  const piece = build(coming.forms[place]);
  const form = piece.querySelector("form.entry");
  form.dataset.deal = number;
  form.querySelector("[hx-post]").setAttribute("hx-post", `${sheet}deals/${number}/preview/`);
  piece.querySelector(".deal-title b").textContent = coming.deals[number - 1].title;
  if (bocks) form.prepend(note("warning", coming.bockNotes[bocks]));
  if (form.elements.bock && bocks !== undefined) form.elements.bock.placeholder = bocks;
  return piece;
}

// The first row from `row` on that cannot stand.
function faultFrom(row, rows) {
  const later = rows.slice(row.number).find((each) => each.refusal && each.stored && !each.isSurplus);
  return row.refusal ? row : later && { refusal: word("other-deal", later.number) + later.refusal };
}

export class EntryPane {
  constructor(box) {
    this.box = box;
    this.holder = box.querySelector("[data-form]");
    // Names what the form is showing, so that it is replaced only by something else.
    this.shown = null;
    // The row that is being changed, and how.
    this.edit = null;
    // The next deal's form with its taps, while its place is lent to another.
    this.draft = null;
    this.isLent = false;
    // Whether the page is to move to the form. It moves as the form comes: later, a finger may be on its way.
    this.isMoving = false;
    this.asksServer = true;
    box.addEventListener("input", ({ target }) => this.touched(target));
    for (const type of ["htmx:sendError", "htmx:responseError"]) box.addEventListener(type, ({ target }) => setChildren(target, word("follows")));
  }

  part(name) {
    return this.box.querySelector(`[data-${name}]`);
  }

  get form() {
    return this.holder.querySelector("form.entry");
  }

  get isTouched() {
    return Boolean(this.form?.hasAttribute("data-touched"));
  }

  begin(list) {
    this.shown = nameOf(list, list.upcoming && { ...list.upcoming, bocks: list.rows[list.rows.length - 1]?.bocks[0] ?? 0 });
  }

  // On a slow network a deal is tapped in before the scripts have come.
  takeEarlyTaps() {
    if (!this.form || !isEdited(this.form)) return;
    wake(this.form);
    this.form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  touched(control) {
    control.closest("form.entry:not([aria-busy])")?.setAttribute("data-touched", "");
    this.part("untouched").hidden = true;
    this.holder.querySelector("[data-refusal]")?.remove();
  }

  put(name, piece) {
    this.shown = name;
    setChildren(this.holder, piece);
    if (this.form) wake(this.form);
  }

  pushAside() {
    if (!this.isTouched || this.isLent) return;
    this.draft = { name: this.shown, piece: element("div", {}, ...this.holder.childNodes) };
  }

  show(state, reckoned) {
    const { question, fresh, list, coming } = state;
    Object.assign(this, { state, next: reckoned?.upcoming });
    if (question) this.showQuestion(state);
    else if (this.edit) this.showEdit(coming);
    else if (!(fresh && this.form?.hasAttribute("aria-busy"))) {
      const wasLent = this.isLent;
      this.isLent = false;
      if (this.draft) this.restoreDraft();
      else if (wasLent || (!this.isTouched && this.shown !== nameOf(list, this.next))) this.showNext(state);
    }
    this.showOvertaken();
  }

  showNext({ list, coming, waiting }) {
    const isOwn = !waiting.length && list.next && coming?.stamp !== list.comingStamp;
    const canBuild = this.next && !isOwn && coming?.forms[this.next.place] && coming.deals[this.next.number - 1];
    const piece = canBuild ? formFor(this.next, coming, this.box.dataset.sheet) : build(isOwn ? list.next : "");
    const closing = canBuild && coming.deals[this.next.number - 1].note;
    if (closing) piece.querySelector("form").before(note("warning", closing));
    // A form from before the seats or the rules changed gives way as soon as there is a newer one.
    const isCurrent = isOwn || !this.next || (canBuild && coming.stamp === list.comingStamp);
    const name = isCurrent ? nameOf(list, this.next) : `older ${nameOf(list, this.next)} ${coming?.stamp}`;
    if (name !== this.shown) this.put(name, piece);
  }

  // If the deals that it followed have moved along, so does it.
  restoreDraft() {
    const { name, piece, wasNext } = this.draft;
    this.draft = null;
    this.put(name, piece);
    if (wasNext && this.next && this.next.number !== Number(this.form.dataset.deal)) this.moveOn(() => this.showNext(this.state));
  }

  showQuestion({ question, waiting }) {
    if (this.shown !== question) {
      this.pushAside();
      if (this.draft && !this.isLent) this.draft.wasNext = waiting.length > 0;
      this.isLent = true;
      this.asksServer = true;
      this.put(question, build(question.html));
      this.moved({ pausing: true });
    }
    const [all, run] = [this.part("insert-all"), firstRun(waiting)];
    if (!all) return;
    all.hidden = run.length < 2;
    const numbers = `${run[0].number}–${run[run.length - 1].number}`;
    if (this.part("run").textContent !== numbers) this.part("run").textContent = numbers;
  }

  beginEdit(kind, row) {
    this.pushAside();
    this.edit = { kind, row };
  }

  endEdit() {
    this.edit = null;
  }

  showEdit(coming) {
    if (this.shown === this.edit) return;
    const { kind, row } = this.edit;
    const { sheet } = this.box.dataset;
    const piece = formFor({ number: row.number, place: row.place, bocks: row.running }, coming, sheet);
    const [form, tools] = [piece.querySelector("form.entry"), partFor(kind)];
    piece.querySelector(".deal-title b").textContent = word(kind === "insert" ? "insert" : "correct", row.number);
    for (const link of tools.querySelectorAll("[data-record]")) {
      link.search = `deal=${row.number}`;
      link.hidden = this.state.waiting.length > 0 || Boolean(link.dataset.record) !== Boolean(row.isRecorded);
    }
    form.after(tools);
    this.isLent = true;
    this.put(this.edit, piece);
    if (kind === "insert") return;
    if (row.isRecorded) form.prepend(note("warning", word("recorded")));
    form.querySelector(".save-bar button").textContent = word("save-replace");
    this.fill(row.taps);
  }

  // A form with taps on it stays where it is, so it must say when the list has gone on, or back, without it.
  showOvertaken() {
    const next = !this.isLent && !this.state.waiting.length && this.isTouched && this.next?.number;
    const isOvertaken = Boolean(next) && next !== Number(this.form.dataset.deal);
    // It pushes the form down, perhaps just as a finger comes.
    if (isOvertaken && this.part("overtaken").hidden) this.ignoreSecondTap();
    this.part("overtaken").hidden = !isOvertaken;
    if (isOvertaken) this.part("overtaken").querySelector("strong").textContent = next;
  }

  fill(taps) {
    if (!this.form) return false;
    fill(this.form, taps);
    for (const more of this.form.querySelectorAll("details:not([data-hand])")) more.open = isEdited(more);
    return true;
  }

  startAfresh() {
    this.form?.removeAttribute("data-touched");
    this.shown = null;
  }

  moveOn(showNext) {
    const taps = tapsOf(this.form);
    this.startAfresh();
    showNext();
    this.fill(taps);
  }

  entry(key, button) {
    const { form } = this;
    const taps = [...tapsOf(form), ...(button?.name ? [[button.name, button.value]] : [])];
    const entry = { key, number: Number(button?.dataset.deal ?? form.dataset.deal), summary: summaryOf(form), taps };
    return this.edit && !this.state.question ? changeOf(this.edit.row, this.edit.kind, entry) : entry;
  }

  // The second half of a double tap must not save an empty deal.
  mayBeSaved() {
    this.part("untouched").hidden = this.isTouched;
    if (!this.isTouched) this.part("untouched").scrollIntoView({ block: "nearest" });
    return this.isTouched;
  }

  refuses(row, rows) {
    const fault = row && faultFrom(row, rows);
    if (!fault) return false;
    this.touched(this.form);
    const control = fault.field && this.form.querySelector(`[name="${fault.field}"]`);
    const beside = control && !control.closest("[hidden]") && control.closest("fieldset, .side-by-side, .taps, .places");
    const reason = element("p", { className: beside ? "fault" : "note error" }, fault.refusal);
    reason.setAttribute("role", "alert");
    reason.setAttribute("data-refusal", "");
    if (beside) (beside.closest("fieldset") ?? beside).after(reason);
    else this.form.prepend(reason);
    reason.closest("details")?.setAttribute("open", "");
    reason.scrollIntoView({ block: "center" });
    return true;
  }

  // Where the tables do not say, the server is asked, unless it knows less of the list than the phone does.
  preview(row, rows, { coming, waiting, question }) {
    const output = this.form.querySelector("output");
    const isTabled = Boolean(row?.figures || row?.refusal);
    this.asksServer = Boolean(question) || !(isTabled || waiting.length || this.edit?.kind === "insert");
    if (this.asksServer) return;
    window.htmx?.trigger(output, "htmx:abort");
    const [fault, surplus] = [isTabled && faultFrom(row, rows), rows.find((each) => each.isSurplus)];
    const lines = [
      row?.figures && element("span", { className: "worth" }, ...gainsOf(row, coming.names)),
      row?.figures && (row.explanation || !row.figures.total) && element("span", {}, wordsFor(row)),
      fault && element("span", { className: fault.missing ? "faint" : "fault" }, fault.refusal),
      surplus && !fault && element("span", { className: "fault" }, word("ends", surplus.number - 1)),
      !isTabled && element("span", { className: "faint" }, word("follows")),
    ];
    setChildren(output, ...lines.filter(Boolean));
  }

  saved() {
    this.form?.removeAttribute("data-touched");
    this.form?.setAttribute("aria-busy", "true");
    document.activeElement?.blur();
    if (!this.state.question) this.edit = null;
    this.shown = null;
    this.moved({ pausing: Boolean(this.state.question) });
  }

  // After a tap that changes what lies under the finger.
  ignoreSecondTap() {
    this.box.classList.add("pausing");
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.box.classList.remove("pausing"), DOUBLE_TAP_MS);
  }

  moved({ pausing }) {
    this.isMoving = true;
    if (pausing) this.ignoreSecondTap();
  }

  // Once the page is drawn. `otherwise` comes into view if there is no form.
  settle(otherwise) {
    if (!this.isMoving || this.state.fresh) return;
    this.isMoving = false;
    this.box.querySelector(".deal-title")?.focus({ preventScroll: true });
    (this.box.hidden ? otherwise : this.box).scrollIntoView({ block: "nearest" });
    if (this.box.getBoundingClientRect().top < 0) this.box.scrollIntoView();
    this.box.querySelector("form .fault")?.scrollIntoView({ block: "center" });
  }
}
