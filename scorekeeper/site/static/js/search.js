// Hides whatever has a data-find that lacks the words typed. A number must match whole.
import { isComposing } from "./older-phones.js";

function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/ß/g, "ss")
    .replace(/([aou])e+/g, "$1")
    .replace(/[\u30a1-\u30f6]/g, (katakana) => String.fromCharCode(katakana.charCodeAt(0) - 0x60));
}

export function wordsIn(typed) {
  return fold(typed).split(/\s+/).filter(Boolean);
}

export function matches(text, words) {
  const folded = fold(text);
  return words.every((word) => (/^\d+$/.test(word) ? folded.split(" ") : folded.replace(/ /g, "")).includes(word));
}

// For the queue at the door: typing finds a player wherever the focus is, and Enter goes to their button.
function followKeys(box) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event)) return;
    if (/^[\p{L}\p{N}]$/u.test(event.key) && !event.target.closest("input, select, textarea")) box.focus();
    if (event.key !== "Enter" || event.target !== box) return;
    // Or else this same Enter would press the button.
    event.preventDefault();
    const buttons = document.querySelectorAll("[data-find]:not([hidden]) [data-enter]");
    const rows = document.querySelectorAll("[data-find]:not([hidden])");
    if (rows.length === 1 && buttons.length === 1) buttons[0].focus();
  });
}

export function watchSearch(box) {
  const filter = () => {
    const words = wordsIn(box.value);
    const rows = [...document.querySelectorAll("[data-find]")];
    for (const row of rows) row.hidden = !matches(row.dataset.find, words);
    document.querySelector("[data-nothing-found]").hidden = !words.length || rows.some((row) => !row.hidden);
  };
  box.addEventListener("input", filter);
  document.addEventListener("refreshed", filter);
  if ("byKeys" in box.dataset) followKeys(box);
  filter();
}
