// Steps through a deal by its buttons or the arrow keys, without leaving the page.
import { ask, showConnection } from "./live.js";
import { setChildren } from "./older-phones.js";

const replay = document.getElementById("replay");
const linkFor = (key) => replay.querySelector(`[data-key="${CSS.escape(key)}"]`);
// Quick presses wait for each other, so that none is lost.
let pending = Promise.resolve();

async function step(key) {
  const { href } = linkFor(key);
  if (href === location.href) return;
  const focused = document.activeElement.dataset.key;
  const page = new DOMParser().parseFromString(await (await ask(href)).text(), "text/html");
  setChildren(replay, ...page.getElementById("replay").childNodes);
  history.replaceState(null, "", href);
  if (focused) linkFor(focused).focus({ preventScroll: true });
  document.getElementById("spoken").textContent = document.getElementById("prompt").textContent;
}

function press(event, key) {
  if (!key || !linkFor(key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  pending = pending.then(() => step(key)).then(() => showConnection(true), () => showConnection(false));
}

replay.addEventListener("click", (event) => press(event, event.target.dataset.key));
document.addEventListener("keydown", (event) => press(event, event.key));
