// A phone's number pad has no minus key, so a box that may be negative gets the pad and a ± button.
const PHONE = matchMedia("(pointer: coarse), (max-width: 40rem)");

function flip(box) {
  const typed = box.value.normalize("NFKC").trim();
  box.value = /^[-−]/.test(typed) ? typed.slice(1) : `−${typed.replace(/^\+/, "")}`;
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

export function offerSigns(within) {
  if (!PHONE.matches) return;
  for (const box of within.querySelectorAll("input.number[inputmode=text]")) {
    const pair = Object.assign(document.createElement("span"), { className: "signed" });
    const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "±" });
    // Keeps the focus in the box, and so the pad open.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => flip(box));
    box.inputMode = "numeric";
    const hadFocus = box === document.activeElement;
    box.replaceWith(pair);
    pair.append(box, button);
    if (hadFocus) box.focus();
  }
}
