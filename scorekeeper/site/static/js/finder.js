// One search answers "Where do I sit?" and "What is my place?", and the phone remembers who asked.
import { ask, keepLive } from "./live.js";
import { setChildren } from "./older-phones.js";
import { matches, wordsIn } from "./search.js";

const MOST_CANDIDATES = 30;
const NAMES_LAST_MS = 30000;

const url = new URL(document.querySelector("[data-finder]").dataset.finder, location.href).pathname;
const box = document.querySelector("[data-search]");
const candidates = document.querySelector("[data-candidates]");
const tooMany = document.querySelector("[data-too-many]");
const card = document.querySelector("[data-whereabouts]");
const memory = `player ${url}`;

let me = recall();
// Once the phone knows its owner, looking up a friend must not replace them.
let settled = Boolean(me);
let shown = null;
let names = { asked: 0 };

function recall() {
  try {
    return Number(localStorage.getItem(memory));
  } catch {
    return 0;
  }
}

function remember(number) {
  me = number;
  try {
    localStorage.setItem(memory, number);
  } catch {
    // Then it lasts as long as the page.
  }
}

function offerButtons() {
  card.querySelector("[data-remember]")?.toggleAttribute("hidden", shown === me);
  card.querySelector("[data-forget]")?.toggleAttribute("hidden", shown !== me);
}

function show(number) {
  if (number && !settled) remember(number);
  card.hidden = !number;
  if (number && number !== shown) {
    setChildren(card);
    Object.assign(card.dataset, { live: `${url}${number}/`, etag: "" });
    card.dispatchEvent(new Event("stale"));
  }
  shown = number;
  offerButtons();
}

function players() {
  if (Date.now() - names.asked > NAMES_LAST_MS) {
    const answer = ask(url).then(async (response) => (await response.json()).players);
    names = { asked: Date.now(), players: answer.catch(() => ((names.asked = 0), [])) };
  }
  return names.players;
}

function buttonFor([number, name]) {
  const button = Object.assign(document.createElement("button"), { className: "quiet small", textContent: `${name} (${number})` });
  button.addEventListener("click", () => {
    // Many names would push the answer off the screen.
    card.addEventListener("refreshed", () => card.scrollIntoView({ block: "nearest" }), { once: true });
    show(number);
  });
  return button;
}

async function search() {
  const everybody = box.value.trim() ? await players() : [];
  const words = wordsIn(box.value);
  const found = words.length ? everybody.filter((player) => matches(player.join(" "), words)) : [];
  candidates.hidden = found.length < 2;
  tooMany.hidden = found.length <= MOST_CANDIDATES;
  setChildren(candidates, ...(candidates.hidden ? [] : found.slice(0, MOST_CANDIDATES).map(buttonFor)));
  if (!words.length) show(me);
  else show(found.length === 1 ? found[0][0] : 0);
}

card.addEventListener("refreshed", offerButtons);
card.addEventListener("click", ({ target }) => {
  if (target.matches("[data-remember]")) {
    remember(shown);
    settled = true;
    offerButtons();
  } else if (target.matches("[data-forget]")) {
    remember(0);
    settled = false;
    box.value = "";
    box.dispatchEvent(new Event("input"));
    box.focus();
  }
});
box.addEventListener("input", search);
box.addEventListener("blur", () => (settled = settled || Boolean(me)));
keepLive(card);
search();
