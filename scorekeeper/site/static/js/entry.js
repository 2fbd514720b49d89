// Comforts for the entry forms. All that shows here is read afresh from the fields, and the server judges the deal.
const all = (within, selector) => [...within.querySelectorAll(selector)];

function showHeld(hand) {
  const names = all(hand, "input:checked").map((card) => card.getAttribute("aria-label"));
  hand.querySelector(".held").textContent = names.join(" ");
}

function showPlaced(order) {
  const placed = all(order, "select").map((place) => place.value);
  order.querySelector("fieldset").hidden = false;
  for (const button of all(order, "button")) button.setAttribute("aria-pressed", placed.includes(button.value));
}

function showRest(row) {
  const boxes = all(row, "input");
  const blank = boxes.filter((box) => !box.value.trim());
  const rest = boxes.reduce((left, box) => left - box.value.normalize("NFKC"), row.dataset.inPack);
  for (const box of boxes) box.placeholder = blank.length === 1 && rest >= 0 ? rest : "";
}

function show(within) {
  all(within, "[data-hand]").forEach(showHeld);
  all(within, "[data-order]").forEach(showPlaced);
  all(within, "[data-in-pack]").forEach(showRest);
}

function place(button) {
  const places = all(button.closest("[data-order]"), "select");
  const own = places.find((each) => each.value === button.value);
  const changed = own ?? places.find((each) => !each.value);
  if (!changed) return;
  changed.value = own ? "" : button.value;
  for (const type of ["input", "change"]) changed.dispatchEvent(new Event(type, { bubbles: true }));
}

// A count is tapped or typed, never both.
function keepOneCount({ target }) {
  const count = target.closest("[data-count]");
  if (!count) return;
  if (target.type === "radio") count.querySelector("[type=text]").value = "";
  else if (target.value) all(count, "[type=radio]").forEach((tap) => (tap.checked = false));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-order] button")) place(target);
  // The hand above folds away as this one opens, which would leave it off the screen.
  const hand = target.closest("summary")?.closest("[data-hand]");
  if (hand && !hand.open) setTimeout(() => hand.scrollIntoView({ block: "nearest" }));
});
document.addEventListener("input", keepOneCount, true);
for (const type of ["input", "change"]) document.addEventListener(type, ({ target }) => show(target.form ?? target), true);
// The fields are emptied only after this event.
document.addEventListener("reset", ({ target }) => setTimeout(() => show(target)), true);
show(document);
