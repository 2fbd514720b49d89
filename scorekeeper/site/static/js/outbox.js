// What the server has not taken yet, oldest first. No function here changes what it is given.
//
// An entry has a `key`, a deal's `number`, the `taps` to post and a `summary`. The tap `choice` says what it is, if
// not a new deal: replace, insert, take-back or confirm. Pages of earlier versions have left the same entries.
// `target` is the key of the waiting entry that it changes, and `behind` has deals that go in with it.
// An entry that is `tried` may have arrived, so it stays as it is until the server has answered.

const ABOUT_THE_LIST = ["choice", "replaces", "replaces_taps", "compared_with", "shortens"];

export const tapOf = ({ taps }, name) => taps.find((tap) => tap[0] === name)?.[1] ?? "";
export const kindOf = (entry) => tapOf(entry, "choice") || "deal";
export const dealTaps = ({ taps }) => taps.filter(([name]) => !ABOUT_THE_LIST.includes(name));
export const withoutKey = (entries, key) => entries.filter((entry) => entry.key !== key);
const asText = (taps) => String(new URLSearchParams(taps));

// For a change to a row of the list as this phone shows it.
export function changeOf(row, choice, entry) {
  const seen = row.marks ? ["replaces", row.marks[0]] : ["replaces_taps", asText(row.taps)];
  return { ...entry, number: row.number, target: row.key, taps: [...entry.taps, ["choice", choice], seen] };
}

export function bodyOf({ key, taps, behind = [] }) {
  return [...taps, ...behind.map((deal) => ["behind", asText(dealTaps(deal))]), ["request_key", key]];
}

// A deal that has never left the phone is corrected, or taken back, where it waits.
export function folded(entries) {
  for (const [at, entry] of entries.entries()) {
    const [change, ...more] = entries.filter(({ target }) => target === entry.key);
    if (entry.tried || !change || more.length || entries.some(({ target }) => target === change.key)) continue;
    const rest = withoutKey(entries, change.key);
    if (kindOf(change) === "replace") {
      const taps = [...dealTaps(change), ...entry.taps.filter(([name]) => ABOUT_THE_LIST.includes(name))];
      return folded(rest.map((each) => (each === entry ? { ...entry, taps, summary: change.summary } : each)));
    }
    const isLastDeal = kindOf(entry) === "deal" && entries[at + 1] === change;
    if (kindOf(change) === "take-back" && isLastDeal) return folded(withoutKey(rest, entry.key));
  }
  return entries;
}

// The first entry and the deals that follow it in a row.
export function firstRun(entries) {
  const follows = (entry, at) => !at || (kindOf(entry) === "deal" && !entry.tried && entry.number === entries[0].number + at);
  const end = entries.findIndex((entry, at) => !follows(entry, at));
  return end < 0 ? entries : entries.slice(0, end);
}

// If the first deal gets another number, the deals that followed it move along, and none ends up before it.
export function withFirstMended([first, ...rest], mended) {
  let [before, after] = [first.number, mended.number];
  const moved = rest.map((entry) => {
    const kind = kindOf(entry);
    if (kind === "deal" && !entry.tried && first.number !== mended.number) {
      after = entry.number === before + 1 ? after + 1 : Math.max(entry.number, after + 1);
      before = entry.number;
      return { ...entry, number: after };
    }
    const growth = { insert: 1, "take-back": -1 }[kind] ?? 0;
    [before, after] = [before + growth, after + growth];
    return entry;
  });
  return [{ ...mended, key: first.key }, ...moved];
}

export function inItsPlace(entries, deal) {
  const later = entries.find((entry) => entry.number >= deal.number && kindOf(entry) === "deal");
  const at = later ? entries.indexOf(later) : entries.length;
  return [...entries.slice(0, at), deal, ...entries.slice(at)];
}
