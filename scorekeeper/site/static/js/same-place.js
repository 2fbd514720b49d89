// After a step that began in one row of a long list, the row is where it was on the screen, and so is the search.
const box = document.querySelector("[data-search]");
const memory = `place ${location.pathname}`;

function remember({ target }) {
  const row = target.closest("a, button")?.closest("[data-find][id]");
  if (!row) return;
  const place = { id: row.id, top: row.getBoundingClientRect().top, typed: box.value };
  sessionStorage.setItem(memory, JSON.stringify(place));
}

function restore() {
  const place = JSON.parse(sessionStorage.getItem(memory));
  sessionStorage.removeItem(memory);
  // Whoever comes by the menu finds no message of a step, and begins at the top.
  const row = place && document.querySelector("main > .note.success") && document.getElementById(place.id);
  if (!row) return;
  if (place.typed && !box.value) {
    box.value = place.typed;
    box.dispatchEvent(new Event("input"));
    // The next name replaces it.
    box.focus({ preventScroll: true });
    box.select();
  }
  scrollBy(0, row.getBoundingClientRect().top - place.top);
}

document.addEventListener("click", remember);
// Only then has the browser gone to the row in the address.
addEventListener("load", () => requestAnimationFrame(restore));
