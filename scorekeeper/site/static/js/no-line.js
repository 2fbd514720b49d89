// The page that stands in for any other without a line: the lists that the phone keeps, and a form for a new one.
import { ifPossible, isKeptPage, keep } from "./kept.js";
import { keepPage, keepStart, keptLists, parse } from "./shelf.js";

const KEY_MARK = /key-of-the-list/g;
const NAME_MARK = /@@(\d+)@@/g;
const STATE = /(<script[^>]*application\/json[^>]*>)(.*?)(?=<\/script>)/s;

const form = document.querySelector("[data-start]");
const { players, blank: choice } = form.elements;
const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const escaped = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function showLists(lists) {
  const box = document.querySelector("[data-lists]");
  box.hidden = !lists.length;
  for (const { path, names, title, isWaiting } of lists) {
    const row = box.querySelector("template").content.cloneNode(true);
    row.querySelector("a").href = path;
    row.querySelector("strong").textContent = names;
    row.querySelector(".faint").textContent = title ?? "";
    row.querySelector(".tag").hidden = !isWaiting;
    box.querySelector("ul").append(row);
  }
}

// The rules of the latest lists come first, and the very latest are chosen.
async function offerGames(lists) {
  const options = [];
  for (const { blank, names, title } of lists.filter((list) => list.blank)) {
    if (options.some(({ value }) => value === blank)) continue;
    const usual = [...choice.options].find(({ value }) => value === blank);
    options.push(usual ?? new Option(`${title} (${choice.dataset.asBefore} ${names})`, blank));
  }
  choice.prepend(...options);
  for (const option of [...choice.options]) if (!(await caches.match(option.value))) option.remove();
  choice.selectedIndex = 0;
  form.hidden = !choice.length;
  document.querySelector("[data-no-blanks]").hidden = !form.hidden;
}

// What was typed into the usual form just as the line went.
function takeOver(typed) {
  players.value = players.value || (typed.get("players") ?? "");
  const [game, preset] = [typed.get("game"), typed.get(`rules-${typed.get("game")}-preset`)];
  const same = [...choice.options].find(({ dataset }) => dataset.game === game && (!preset || dataset.preset === preset));
  if (same) same.selected = true;
}

function refuse(fault, detail = "") {
  for (const note of form.querySelectorAll("[data-fault]")) {
    note.hidden = note.dataset.fault !== fault;
    note.querySelector("b").textContent = detail;
  }
}

function faultOf(names, sizes) {
  const twice = names.find((name, seat) => names.indexOf(name) < seat);
  const long = names.find((name) => [...name].length > form.dataset.nameLength);
  if (!sizes.includes(String(names.length))) return ["count", sizes.join(", ")];
  return (twice && ["twice", twice]) || (long && ["long", long]);
}

function filledIn({ page, comingDeals }, key, names) {
  const fill = (text, shown) => text.replace(KEY_MARK, key).replace(NAME_MARK, (_mark, seat) => shown(names[seat - 1]));
  // In JSON, a text with a tag in it is a piece of the page.
  const inJson = (json) =>
    JSON.parse(json, (_name, value) => (typeof value === "string" ? fill(value, value.includes("<") ? escaped : String) : value));
  const [, , state] = page.match(STATE) ?? [];
  const html = parse(fill(page.replace(STATE, "$1"), escaped));
  if (state) html.querySelector("script[type='application/json']").textContent = JSON.stringify(inJson(state)).replace(/</g, "\\u003c");
  return { html, comingDeals: inJson(JSON.stringify(comingDeals)) };
}

// The server makes the same key of the same request, so the list has its address from the start.
async function newKeys() {
  const request = hex(crypto.getRandomValues(new Uint8Array(16)));
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`casual:${request}`));
  return { request, key: hex(digest).slice(0, 16) };
}

async function start() {
  const blank = await caches.match(choice.value);
  const { game, rules, lists, steps } = await blank.json();
  const names = players.value.split("\n").map((line) => line.trim().replace(/\s+/g, " ")).filter(Boolean);
  const fault = faultOf(names, Object.keys(lists));
  if (fault) return refuse(...fault);
  const { request, key } = await newKeys();
  const path = `/sheets/${key}/`;
  const { html, comingDeals } = filledIn(lists[names.length], key, names);
  if (comingDeals.tables) comingDeals.tables.steps = comingDeals.tables.steps.map((place) => steps[place]);
  const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  await keep(`${path}coming-deals/`, comingDeals);
  await keepPage(path, html, blank.headers.get("Content-Security-Policy"), { forAnybody: true });
  await keepStart(path, { request_key: request, game, rules: JSON.stringify(rules), players: names.join("\n"), date });
  // Going back must not lead to a form that would start the list a second time.
  location.replace(path);
  return true;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  button.disabled = true;
  button.disabled = Boolean(await start().catch(() => refuse("storage")));
});
if (isKeptPage && !location.pathname.startsWith("/app/")) document.querySelector("[data-again]").href = location.pathname + location.search;
ifPossible(async () => {
  const lists = (await keptLists()).filter(({ isExpired }) => !isExpired);
  showLists(lists);
  await offerGames(lists);
  takeOver(new URLSearchParams(location.hash.slice(1)));
});
