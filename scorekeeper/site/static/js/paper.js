// Opens a table's form with no page load, so that figures typed straight after its number are not lost.
import { focusFirst } from "./keyboard.js";
import { offerSigns } from "./signs.js";

function press({ key, shiftKey }) {
  const box = document.activeElement;
  if (key === "Enter") {
    box.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }));
  } else if (box instanceof HTMLInputElement) {
    const erasing = key === "Backspace";
    const start = erasing && box.selectionStart === box.selectionEnd ? box.selectionStart - 1 : box.selectionStart;
    box.setRangeText(erasing ? "" : key, Math.max(start, 0), box.selectionEnd, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

async function openList(event) {
  event.preventDefault();
  const address = `?${new URLSearchParams(new FormData(event.target))}`;
  const typedAhead = [];
  const keep = (pressed) => {
    if (pressed.ctrlKey || pressed.metaKey || !/^(.|Enter|Backspace)$/.test(pressed.key)) return;
    pressed.preventDefault();
    pressed.stopPropagation();
    typedAhead.push(pressed);
  };
  document.addEventListener("keydown", keep, true);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok || response.redirected) return location.assign(address);
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  document.removeEventListener("keydown", keep, true);
  document.querySelector("main").replaceWith(main);
  history.pushState(null, "", address);
  addEventListener("popstate", () => location.reload());
  window.htmx.process(main);
  offerSigns(main);
  focusFirst();
  typedAhead.forEach(press);
}

document.querySelector("[data-opens-list]")?.addEventListener("submit", openList);
