// Turns the projector's pages. New figures arrive without losing the place, so a long list is seen to its end.
import { keepAwake } from "./awake.js";
import "./clock.js";

const SECONDS_A_PAGE = 8;
// While people look for their seats, long standings come a few pages at a time.
const PAGES_BETWEEN_SEATINGS = 3;
const ROWS = 9;
// A name is set smaller to fit its line, but never so small that the back of the hall cannot read it.
const SMALLEST = 0.7;

const wanted = new URLSearchParams(location.search).get("show");
let current = { slide: null, page: 0 };
let standingsPage = 0;
let timer;

const isSeating = (name) => name.startsWith("seating");

function slides() {
  const all = [...document.querySelectorAll("[data-slide]")];
  const chosen = all.filter((slide) => slide.dataset.slide.startsWith(wanted));
  return chosen.length ? chosen : all;
}

function layOut(slide) {
  const lines = [...slide.querySelectorAll("li")];
  const columns = lines.length > ROWS && innerWidth / innerHeight > 1.5 ? 2 : 1;
  const pages = Math.max(Math.ceil(lines.length / (ROWS * columns)), 1);
  return { lines, columns, pages, size: Math.ceil(lines.length / pages) };
}

function fit(name) {
  name.style.fontSize = "";
  name.style.fontSize = `${Math.max(Math.min((name.clientWidth - 2) / name.scrollWidth, 1), SMALLEST)}em`;
}

function show() {
  const slide = slides().find((each) => each.dataset.slide === current.slide) ?? slides()[0];
  const { lines, columns, pages, size } = layOut(slide);
  const page = slide.dataset.slide === current.slide ? Math.min(current.page, pages - 1) : 0;
  current = { slide: slide.dataset.slide, page, pages };
  for (const each of document.querySelectorAll("[data-slide]")) each.hidden = each !== slide;
  lines.forEach((line, index) => (line.hidden = Math.floor(index / size) !== page));
  slide.style.setProperty("--rows", Math.ceil(size / columns));
  slide.querySelectorAll("li:not([hidden]) .who").forEach(fit);
  document.querySelector("[data-page]").textContent = pages > 1 ? `${page + 1} / ${pages}` : "";
}

function turn() {
  const names = slides().map((slide) => slide.dataset.slide);
  const page = (current.page + 1) % current.pages;
  const isStandings = current.slide === "standings";
  const makesWay = isStandings && names.some(isSeating) && page % PAGES_BETWEEN_SEATINGS === 0;
  if (isStandings) standingsPage = page;
  if (page && !makesWay) {
    current.page = page;
  } else {
    const slide = names[(names.indexOf(current.slide) + 1) % names.length];
    current = { slide, page: slide === "standings" ? standingsPage : 0 };
  }
  show();
  wait();
}

function wait() {
  clearTimeout(timer);
  timer = setTimeout(turn, SECONDS_A_PAGE * 1000);
}

// People are waiting for a seating that has just been posted, so it comes at once.
let known = slides().map((slide) => slide.dataset.slide);
document.addEventListener("refreshed", () => {
  const names = slides().map((slide) => slide.dataset.slide);
  const posted = names.find((name) => isSeating(name) && !known.includes(name));
  known = names;
  if (posted) {
    current = { slide: posted, page: 0 };
    wait();
  }
  show();
});

document.addEventListener("keydown", ({ key }) => [" ", "ArrowRight", "PageDown"].includes(key) && turn());
addEventListener("resize", show);
keepAwake();
show();
wait();
