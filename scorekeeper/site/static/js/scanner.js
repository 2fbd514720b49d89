// A barcode scanner is a keyboard that types faster than anybody. Most press the keys of an American one.
const LONGEST_GAP_MS = 100;
const LIST_CODE = /^(\d{10})$/;
const LINK_KEY = /([0-9a-f]{16})\W?$/;

const asAmerican = ({ code }) => /^(?:Digit|Numpad|Key)(.)$/.exec(code)?.[1] ?? "/";
const asTyped = ({ key }) => (key.length === 1 ? key : "?");

function codeIn(presses) {
  const readings = [asTyped, asAmerican].map((read) => presses.map(read).join("").toLowerCase());
  return readings.map((text) => (LIST_CODE.exec(text) ?? LINK_KEY.exec(text))?.[1]).find(Boolean);
}

// `scanned` gets the code and its key presses. The box that they went into is as it was before.
export function watchScanner(scanned) {
  let presses = [];
  let box, before, pause;

  function end(event) {
    const [code, used] = [codeIn(presses), presses];
    presses = [];
    if (!code) return;
    event?.preventDefault();
    event?.stopImmediatePropagation();
    if (box instanceof HTMLInputElement && box.value !== before) {
      box.value = before;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    scanned(code, used);
  }

  function hear(event) {
    if (!event.isTrusted || event.repeat || /^(Shift|Alt|Control|CapsLock)/.test(event.code)) return;
    clearTimeout(pause);
    if (/^(Enter|NumpadEnter|Tab)$/.test(event.code)) return end(event);
    if (event.timeStamp - presses[presses.length - 1]?.timeStamp > LONGEST_GAP_MS) presses = [];
    if (!presses.length) [box, before] = [event.target, event.target.value];
    presses.push(event);
    // Some scanners send no Enter.
    pause = setTimeout(() => codeIn(presses) && end(), 3 * LONGEST_GAP_MS);
  }

  addEventListener("keydown", hear, true);
}
