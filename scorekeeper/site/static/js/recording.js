// Sends each tap without leaving the page, so that the cards stay under the thumb.
// Taps go one at a time, in order. A double tap counts once, and a tap that cannot count is named.
import { keepAwake } from "./awake.js";
import { ask } from "./live.js";
import { guardAgainstLeaving } from "./staying.js";

const DOUBLE_TAP_MS = 500;
// Nobody has read a new page this soon, so a tap was still aimed at the old one.
const GLANCE_MS = 200;
const RETRY_MS = 2000;
const NOTE_MS = { "tap-repeated": 2500, "taps-dropped": 8000 };

const part = document.querySelector("#recording [data-live]");
// The first is on its way.
const taps = [];
// The last tap, with its `box` on the screen. Another one there repeats it `until` then.
let last = { until: 0 };
const noteTimers = {};

const sameButton = (one, other) => one.name === other.name && one.value === other.value;
const buttonsFor = (tap) => [...part.querySelectorAll("button")].filter((button) => sameButton(button, tap));

function nameIn(id, named) {
  const note = document.getElementById(id);
  note.hidden = !named.length;
  note.querySelector("b").textContent = named.map((tap) => tap.label).join(", ");
}

// A note outlasts the next taps, which may come before it is read.
function showForAWhile(id) {
  const note = document.getElementById(id);
  note.hidden = false;
  clearTimeout(noteTimers[id]);
  noteTimers[id] = setTimeout(() => (note.hidden = true), NOTE_MS[id]);
}

function markTaps() {
  part.setAttribute("aria-busy", String(taps.length > 0));
  for (const tap of taps) buttonsFor(tap).forEach((button) => button.classList.add("on-its-way"));
}

function show(html, etag, tap) {
  part.innerHTML = html;
  part.dataset.etag = etag.replace("W/", "");
  const prompt = document.getElementById("prompt");
  if (!prompt) return;
  const same = buttonsFor(tap).find((button) => button.closest(".pad, .undo-bar"));
  (same || prompt).focus({ preventScroll: true });
  if (!part.querySelector(".pad") && prompt.getBoundingClientRect().top < 0) prompt.scrollIntoView();
  document.getElementById("spoken").textContent = prompt.textContent;
}

// The server knows a tap that it gets twice, so one with no answer is simply sent again.
async function answerTo(button) {
  const body = new URLSearchParams(new FormData(button.form));
  body.append(button.name, button.value);
  for (;;) {
    const answer = await ask(location.href, { method: "POST", headers: { "X-Live": "1" }, body })
      .then(async (response) => ({ response, html: await response.text() }))
      .catch(() => null);
    const answered = answer && answer.response.status < 500 && answer.response.status !== 429;
    nameIn("taps-waiting", answered ? [] : taps);
    if (answered) return answer;
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

// A tap that has waited is made on the page that the one before it brought, if its button is still there.
async function sendTaps(first) {
  let button = first;
  while (button) {
    const { response, html } = await answerTo(button);
    const tap = taps.shift();
    const etag = response.headers.get("ETag");
    // Any other answer is a whole page, such as one that says that the list is handed in.
    if (!etag) {
      taps.length = 0;
      return location.reload();
    }
    show(html, etag, tap);
    last.until = Math.max(last.until, performance.now() + GLANCE_MS);
    button = response.ok && taps.length > 0 && buttonsFor(taps[0])[0];
    if (!button && taps.length > 0) {
      nameIn("taps-dropped", taps.splice(0));
      showForAWhile("taps-dropped");
    }
    markTaps();
  }
}

function repeatsLastTap(event, button) {
  const recent = performance.now() < last.until;
  if (button && sameButton(button, last)) return recent || taps.length > 0;
  // A key press has no `detail`, and no place of its own.
  if (!recent || !event.detail) return false;
  const { left, right, top, bottom } = last.box;
  return event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
}

// Clicks, since phones before 2022 do not say which button sent a form. On the whole page,
// since the second half of a double tap can land on anything that has moved under the finger.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (repeatsLastTap(event, button)) {
    event.preventDefault();
    return showForAWhile("tap-repeated");
  }
  if (!button || !button.form || !button.form.matches("[data-taps]")) return;
  event.preventDefault();
  const { name, value } = button;
  const face = button.querySelector("[aria-label]");
  taps.push({ name, value, label: face ? face.getAttribute("aria-label") : button.textContent });
  last = { name, value, box: button.getBoundingClientRect(), until: performance.now() + DOUBLE_TAP_MS };
  markTaps();
  if (taps.length === 1) sendTaps(button);
});

part.addEventListener("refreshed", markTaps);
guardAgainstLeaving({ isAtRisk: () => taps.length > 0 });
keepAwake();
