// What is typed of a paper list stays in the browser until the server has it, or the typist cancels.
const STORE = "paper drafts";
const KEPT_MS = 24 * 60 * 60 * 1000;

const boxesOf = (form) => [...form.querySelectorAll("input:not([type=hidden])")];

function stored() {
  try {
    const drafts = Object.entries(JSON.parse(localStorage.getItem(STORE)) ?? {});
    return Object.fromEntries(drafts.filter(([, draft]) => Date.now() - draft.typed < KEPT_MS));
  } catch {
    return {};
  }
}

function store(form, draft) {
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...stored(), [form.dataset.draft]: draft }));
  } catch {
    // Without storage the figures last as long as the page.
  }
}

export const dropDraft = (form) => store(form, undefined);

export function keepDraft(form) {
  const values = Object.fromEntries(boxesOf(form).map((box) => [box.name, box.value]));
  store(form, { values, version: form.elements.version.value, typed: Date.now() });
}

// Where the list has been saved since, its figures stand, and the draft is only offered.
export function bringBackDraft(form) {
  const draft = stored()[form.dataset.draft];
  const boxes = boxesOf(form);
  if (form.hasAttribute("data-sent") || boxes.some((box) => box.value !== box.defaultValue)) return keepDraft(form);
  if (!draft || boxes.every((box) => box.value === (draft.values[box.name] ?? ""))) return;
  const [back, offer] = ["back", "offer"].map((name) => document.querySelector(`[data-draft-${name}]`));
  const fill = () => {
    boxes.forEach((box) => (box.value = draft.values[box.name] ?? ""));
    [back.hidden, offer.hidden] = [false, true];
    form.dispatchEvent(new Event("input", { bubbles: true }));
  };
  if (draft.version === form.elements.version.value) return fill();
  offer.hidden = false;
  offer.querySelector("button").addEventListener("click", fill);
}
