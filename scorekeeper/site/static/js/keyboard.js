// The desk types with both hands on the keys.
import { isComposing } from "./older-phones.js";

const TYPED = "input:not([type=hidden]):not([type=radio]):not([type=checkbox]), textarea";

const boxesIn = (parts) => [...document.querySelectorAll(TYPED)].filter((box) => box.closest(parts));

function visit(field) {
  field?.focus();
  // One key would wipe out a whole list of names.
  if (field?.tagName !== "TEXTAREA") field?.select?.();
}

// As requestSubmit, which older phones lack: the form's listeners hear of it, and none of its buttons is named.
function submit(form) {
  const button = Object.assign(document.createElement("button"), { hidden: true });
  form.append(button);
  button.click();
  button.remove();
}

function moveOn(event) {
  const form = event.target.closest("[data-enter-moves-on]");
  // An Enter that confirms kana is left alone.
  if (!form || event.key !== "Enter" || isComposing(event)) return;
  const fields = [...form.querySelectorAll(TYPED)];
  const at = fields.indexOf(event.target);
  if (at < 0 && !event.shiftKey) return;
  event.preventDefault();
  if (at < 0) visit(boxesIn("[data-look-here]").find((box) => fields.includes(box)) ?? fields[0]);
  else if (event.shiftKey) visit(fields[at - 1]);
  else if (event.ctrlKey || event.metaKey || at === fields.length - 1) submit(form);
  else visit(fields[at + 1]);
}

export function focusFirst() {
  const fault = document.querySelector("[aria-invalid=true]");
  const firstBox = boxesIn("[data-focus]").find((box) => box.offsetParent);
  // A box further down would scroll the page's heading and first choices out of sight.
  const inSight = firstBox?.getBoundingClientRect().top < innerHeight * 0.7 || firstBox?.closest("[data-enter-moves-on]");
  visit(fault ?? document.querySelector("[autofocus]") ?? (inSight ? firstBox : null));
  if (!fault) document.querySelector("form [role=alert]")?.scrollIntoView({ block: "center" });
}

// On a slow network the typing begins before this script has come.
function isTyping() {
  const box = document.activeElement;
  return box.matches("input, select, textarea") && (!box.autofocus || box.value !== box.defaultValue);
}

export function helpKeyboard() {
  if (!isTyping()) focusFirst();
  document.addEventListener("keydown", (event) => {
    moveOn(event);
    if (event.key === "Escape" && !isComposing(event)) document.querySelector("[data-escape]")?.click();
  });
}
