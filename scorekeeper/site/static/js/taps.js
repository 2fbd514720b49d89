// Reading any game's entry form, and making one from the server's HTML.
import { watchChoices } from "./choices.js";
import { offerSigns } from "./signs.js";

const NOT_TAPS = ["csrfmiddlewaretoken", "opened_as", "request_key"];

export function tapsOf(form) {
  return [...new FormData(form)].filter(([name]) => !NOT_TAPS.includes(name));
}

export function isEdited(form) {
  const differs = (box) => (box.type === "text" ? box.value !== box.defaultValue : box.checked !== box.defaultChecked);
  const isPicked = (option) => option.index > 0 && option.selected !== option.defaultSelected;
  return [...form.querySelectorAll("input")].some(differs) || [...form.querySelectorAll("option")].some(isPicked);
}

function labelOf(control) {
  return (control.getAttribute("aria-label") ?? (control.closest("label") ?? control.labels[0])?.textContent ?? "").trim().replace(/\s+/g, " ");
}

function wordsFor(control) {
  if (control.type === "select-one") return `${labelOf(control)} ${control.selectedOptions[0].text}`;
  return control.type === "text" ? `${labelOf(control)} ${control.value}` : labelOf(control);
}

// A bare figure or a card says little without the name of its row.
function groupOf(control) {
  const named = control.closest("[role=group], [role=radiogroup]")?.getAttribute("aria-label");
  return named ?? control.closest("fieldset[data-summary]")?.querySelector("legend").textContent;
}

export function summaryOf(form) {
  const given = [...form.querySelectorAll("input:checked, [type=text], select")];
  let lastGroup;
  return given
    .filter((control) => control.value && !control.closest("[hidden]"))
    .map((control) => {
      const [group, before] = [groupOf(control), lastGroup];
      lastGroup = group;
      return group && group !== before ? `${group}: ${wordsFor(control)}` : wordsFor(control);
    })
    .join(", ");
}

export function fill(form, taps) {
  for (const control of form.querySelectorAll("input:not([type=hidden]), select")) {
    const values = taps.filter(([name]) => name === control.name).map(([, value]) => value);
    if (["radio", "checkbox"].includes(control.type)) control.checked = (values.length ? values : [""]).includes(control.value);
    else control.value = values[0] ?? "";
  }
  for (const type of ["input", "change"]) form.dispatchEvent(new Event(type, { bubbles: true }));
}

// The page has a form's styles and scripts already, and without a line they could not be fetched again.
export function build(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  holder.content.querySelectorAll("link, script").forEach((file) => file.remove());
  const piece = document.createElement("div");
  piece.append(holder.content);
  return piece;
}

export function wake(form) {
  watchChoices(form);
  offerSigns(form);
  window.htmx?.process(form);
  form.dispatchEvent(new Event("change", { bubbles: true }));
}
