// Runs the keeper's state machine on the phone: its storage, its clock and its line to the server.
import { after, start } from "./keeper.js";
import { keep } from "./kept.js";
import { ask } from "./live.js";
import { bodyOf } from "./outbox.js";

const RETRY_MS = 3000;
// How long a deal may take before it counts as waiting, and the next form comes.
const GRACE_MS = 2000;

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? [];
  } catch {
    return [];
  }
}

function store(name, entries) {
  try {
    if (entries.length) localStorage.setItem(name, JSON.stringify(entries));
    else localStorage.removeItem(name);
    return true;
  } catch {
    return !entries.length;
  }
}

export class Line {
  // `onChange` is given each new state.
  constructor({ sheet, outbox }, onChange) {
    Object.assign(this, { sheet, onChange, isUnstored: false, state: null });
    this.names = { waiting: `outbox ${outbox}`, aside: `set aside ${outbox}` };
  }

  open(list, coming) {
    const saved = this.saved();
    // Earlier versions did not note that they had tried.
    if (saved.waiting.length) saved.waiting[0].tried = true;
    this.enter({}, start({ list, coming, ...saved }));
    addEventListener("storage", () => this.tell({ type: "tick" }));
    addEventListener("online", () => this.tell({ type: "tick" }));
    setInterval(() => this.tell({ type: "tick" }), RETRY_MS);
  }

  saved() {
    return { waiting: stored(this.names.waiting), aside: stored(this.names.aside) };
  }

  // Another tab may have written since this one last looked.
  tell(event) {
    this.enter(this.state, after(this.state, { ...event, saved: this.isUnstored ? null : this.saved() }));
    if (event.type === "save") setTimeout(() => this.tell({ type: "graceOver", key: event.entry.key }), GRACE_MS);
  }

  enter(before, state) {
    this.state = state;
    this.isUnstored = ["aside", "waiting"].map((part) => store(this.names[part], state[part])).includes(false);
    if (state.list.rows !== before.list?.rows) keep(`${this.sheet}state/`, state.list);
    if (state.request && state.request !== before.request) {
      const failure = () => ({ type: "failure" });
      this.request(state).then((answer) => ({ type: "reply", answer }), failure).then((event) => this.tell(event));
    }
    if (state.isFetchingComing && !before.isFetchingComing) {
      this.fetchComing().catch(() => null).then((coming) => this.tell({ type: "coming", coming }));
    }
    this.onChange(state);
  }

  async request({ request: { entry }, list, coming }) {
    const stamps = [coming?.stamp, list.toolsStamp, ...(entry ? [] : [list.stamp, list.glance])];
    const headers = { "X-Has": stamps.join(" ") };
    if (!entry) {
      const response = await ask(`${this.sheet}state/`, { headers });
      // The server is busy with deals, and the next poll will do.
      if (response.status === 429) return { outcome: "looked", glance: list.glance };
      if (!response.ok) throw new Error(`The server answered ${response.status}`);
      return { outcome: "looked", glance: response.headers.get("X-Glance"), state: response.status === 200 && (await response.json()) };
    }
    const body = new URLSearchParams([...bodyOf(entry), ["csrfmiddlewaretoken", list.token]]);
    const response = await ask(`${this.sheet}deals/${entry.number}/send/`, { method: "POST", body, headers });
    const answer = await response.json().catch(() => ({}));
    if (answer.outcome) return answer;
    if (response.status === 403) return { outcome: "expired" };
    throw new Error(`The server answered ${response.status}`);
  }

  async fetchComing() {
    const url = `${this.sheet}coming-deals/`;
    const response = await ask(url);
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    const coming = await response.json();
    await keep(url, coming);
    return coming;
  }
}
