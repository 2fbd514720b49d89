// Hides whatever has a data-find that lacks the words typed. A number must match whole.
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
  return words.every((word) => (/^\d+$/.test(word) ? folded.split(" ") : folded.replaceAll(" ", "")).includes(word));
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
  filter();
}
