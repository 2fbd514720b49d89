// The state machine of one list on one phone. It knows no page, clock, storage or network: `after` gives the state
// after an event, and whoever runs it stores `waiting` and `aside`, and makes each new `request`.
import { dealTaps, firstRun, folded, inItsPlace, kindOf, withFirstMended, withoutKey } from "./outbox.js";

export function start({ list, coming = null, waiting = [], aside = [] }) {
  return next({
    // The server's last word on the list, and its forms and tables.
    list,
    coming,
    // The outbox, and the deals that the table has chosen not to save.
    waiting,
    aside,
    // One at a time, so that answers come in order: an `entry` to send, or none to ask for the list.
    request: null,
    // The refused `entry` that the table must decide on, with the server's `html`.
    question: null,
    // The key of the entry just saved, while its answer may still be prompt.
    fresh: null,
    // Why this phone may not write.
    denial: null,
    // What the server said about the last change, as HTML.
    told: "",
    // What to do once nothing is on its way: "send", "look" at the list, or "rest" until the next tick.
    intent: "send",
    isDown: false,
    isFetchingComing: needsComing({ list, coming }),
  });
}

const needsComing = ({ list, coming }) => Boolean(list.rows) && coming?.stamp !== list.comingStamp;
const isSame = (one, other) => Boolean(one) && JSON.stringify([one.key, one.number, one.taps]) === JSON.stringify([other.key, other.number, other.taps]);
const asDeal = (entry) => ({ key: entry.key, number: entry.number, summary: entry.summary, taps: dealTaps(entry) });
const withAside = ({ aside }, ...deals) => [...aside, ...deals.filter((deal) => deal && dealTaps(deal).length).map(asDeal)];

function adopt(state, list) {
  const adopted = { ...state, list: { ...state.list, next: "", ...list } };
  return { ...adopted, isFetchingComing: needsComing(adopted) };
}

function refused(state, entry, html) {
  if (!isSame(state.waiting[0], entry)) return state;
  const [{ behind = [], ...first }, ...rest] = state.waiting;
  const waiting = folded([{ ...first, tried: false }, ...behind, ...rest]);
  // If the table has since corrected it or taken it back, there may be nothing to ask.
  return { ...state, waiting, fresh: null, question: { entry, html } };
}

const REPLIES = {
  stored: (state, { entry }, { told = "" }) => ({ ...state, waiting: withoutKey(state.waiting, entry.key), told: told || state.told }),
  refused: (state, { entry }, { choice }) => refused(state, entry, choice),
  denied: (state, _request, { notice }) => ({ ...state, denial: notice, fresh: null, intent: "rest" }),
  // The token has expired, and a look at the list brings a new one.
  expired: (state) => ({ ...state, list: { ...state.list, stamp: "", glance: "" }, intent: "look" }),
  looked: (state, _request, { glance }) => ({ ...state, list: { ...state.list, glance } }),
};

const EVENTS = {
  // What the table does. `draft` is a form with taps that had to give way.
  save: (state, { entry }) => ({
    ...state,
    waiting: folded([...state.waiting, entry]),
    // Taken back before it was sent, it would be in no history.
    aside: withAside(state, kindOf(entry) === "take-back" && state.waiting.find(({ key }) => key === entry.target)),
    fresh: state.isDown || state.question ? null : entry.key,
    told: "",
    intent: "send",
  }),
  withdraw(state, { key }) {
    const entry = state.waiting.find((each) => each.key === key && !each.tried);
    return entry ? { ...state, waiting: withoutKey(state.waiting, key), aside: withAside(state, entry, ...(entry.behind ?? [])) } : state;
  },
  putAside: (state, { entry }) => ({ ...state, aside: withAside(state, entry) }),
  forget: (state, { key }) => ({ ...state, aside: withoutKey(state.aside, key) }),
  mend(state, { entry, withRun }) {
    if (!state.question) return state;
    const behind = withRun ? firstRun(state.waiting).slice(1) : [];
    const rest = state.waiting.filter((each) => !behind.includes(each));
    return { ...state, waiting: withFirstMended(rest, { ...entry, behind }), question: null, intent: "send" };
  },
  discard(state) {
    if (!state.question) return state;
    const [first, ...waiting] = state.waiting;
    return { ...state, waiting, aside: withAside(state, kindOf(first) !== "confirm" && first), intent: "send" };
  },
  // It is judged afresh. It gets a new `key`, since it may have been stored and taken back under its old one.
  bringBack(state, { key, newKey }) {
    const deal = state.aside.find((each) => each.key === key);
    const waiting = deal && inItsPlace(state.waiting, { ...asDeal(deal), key: newKey });
    return deal ? { ...state, waiting, aside: withoutKey(state.aside, key), intent: "send" } : state;
  },

  // What happens to the phone.
  graceOver: (state, { key }) => (state.fresh === key ? { ...state, fresh: null } : state),
  tick: (state) => ({ ...state, intent: state.intent === "look" ? "look" : "send", isFetchingComing: needsComing(state) }),
  // The answer to an entry brings the list with it, so there is no need to look while one is on its way.
  poll: (state) => (state.request ? state : { ...state, intent: "look" }),
  reply(state, { answer }) {
    const isAllowed = ["stored", "refused"].includes(answer.outcome);
    const heard = { ...state, request: null, isDown: false, denial: isAllowed ? null : state.denial };
    const intent = answer.outcome === "looked" && state.intent !== "send" ? "rest" : "send";
    return REPLIES[answer.outcome]({ ...(answer.state ? adopt(heard, answer.state) : heard), intent }, state.request, answer);
  },
  failure: (state) => ({ ...state, request: null, isDown: true, fresh: null, intent: "rest" }),
  coming: (state, { coming }) => ({ ...state, coming: coming ?? state.coming, isFetchingComing: false }),
};

// A question and a grace last only as long as their entry.
function checked(state) {
  const question = state.question && isSame(state.waiting[0], state.question.entry) ? state.question : null;
  return { ...state, question, fresh: state.waiting.some(({ key }) => key === state.fresh) ? state.fresh : null };
}

function next(state) {
  const settled = checked(state);
  const { question, waiting: [first, ...rest] } = settled;
  if (state.request || state.intent === "rest") return settled;
  if (state.intent === "look") return { ...settled, request: { entry: null }, intent: "rest" };
  if (!first || question) return settled;
  return { ...settled, waiting: [{ ...first, tried: true }, ...rest], request: { entry: first } };
}

// An event's `saved` is what the storage holds by now, since all tabs share it.
export const after = (state, event) => next(EVENTS[event.type](checked({ ...state, ...event.saved }), event));
