// What an open list needs of the phone: it stays open, awake and readable.
import { keepAwake } from "./awake.js";
import { guardAgainstLeaving } from "./staying.js";

const sheet = document.querySelector(".sheet");
const list = document.querySelector(".list-pane");

const lineIsDown = () => !document.getElementById("offline").hidden || !navigator.onLine;
const isUnstored = () => "unstored" in sheet.dataset;
const reloadsWithoutLine = () => ["kept", "reloads"].some((mark) => mark in document.documentElement.dataset);
const isInUse = () => sheet.matches(".with-entry, .with-unsent");
const isFragile = () => isUnstored() || (isInUse() && !reloadsWithoutLine());

// Names and totals stick to the screen's edges, which they cannot do in a box that scrolls sideways.
function noteFit() {
  const table = list.querySelector("table.list");
  list.classList.toggle("fits", Boolean(table) && table.offsetWidth <= table.parentElement.clientWidth + 1);
}

guardAgainstLeaving({
  isAtRisk: () => isUnstored() || (isFragile() && lineIsDown()),
  isFragile,
  cannotSend: () => isInUse() && lineIsDown(),
});
new ResizeObserver(() => requestAnimationFrame(noteFit)).observe(list);
list.addEventListener("refreshed", noteFit);
noteFit();
keepAwake();
