// The desk types with both hands on the keys.
const TYPED = "input:not([type=hidden], [type=radio], [type=checkbox]), textarea";

function visit(field) {
  field?.focus();
  field?.select?.();
}

function moveOn(event) {
  const step = { Enter: event.shiftKey ? -1 : 1 }[event.key];
  const fields = [...event.currentTarget.querySelectorAll(TYPED)];
  const at = fields.indexOf(event.target);
  // Ctrl+Enter saves from any box; so does Enter in the last. An Enter that confirms kana is left alone.
  if (!step || at < 0 || event.isComposing) return;
  event.preventDefault();
  if (event.ctrlKey || event.metaKey || at + step === fields.length) event.currentTarget.requestSubmit();
  else visit(fields[at + step]);
}

export function helpKeyboard() {
  const fault = document.querySelector("[aria-invalid=true]");
  const firstBox = [...document.querySelectorAll(`[data-focus] :is(${TYPED})`)].find((box) => box.offsetParent);
  visit(fault ?? document.querySelector("[autofocus]") ?? firstBox);
  if (!fault) document.querySelector("form [role=alert]")?.scrollIntoView({ block: "center" });
  document.querySelectorAll("[data-enter-moves-on]").forEach((form) => form.addEventListener("keydown", moveOn));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) document.querySelector("[data-escape]")?.click();
  });
}
