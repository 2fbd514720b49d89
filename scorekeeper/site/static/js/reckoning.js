// The list as it will stand once all that waits is stored. It only looks up and adds.
import { addTo, lookUp } from "./lookup.js";
import { dealTaps, kindOf, tapOf } from "./outbox.js";

// Gives each row its number and place, and the next deal's.
function seat(rows, coming) {
  let dealer = 0;
  const next = (number, named) => {
    const deal = coming?.deals[number - 1];
    dealer = named || deal?.dealers[dealer];
    return { number, dealer, place: deal?.places[dealer] };
  };
  return { rows: rows.map((row, at) => ({ ...row, ...next(at + 1, tapOf(row, "dealer")) })), upcoming: next(rows.length + 1) };
}

const rowOf = (entry) => ({ key: entry.key, summary: entry.summary, taps: dealTaps(entry) });

function apply(list, entry, coming) {
  const [rows, at, kind] = [[...list.rows], entry.number - 1, kindOf(entry)];
  if (kind === "confirm") return { ...list, isConfirmed: true };
  if (kind === "deal") {
    // If its number is taken, it has arrived already, or the server will ask about it.
    const isContested = list.isContested || at !== rows.length;
    rows[Math.min(at, rows.length)] = rowOf(entry);
    return { ...list, rows, isContested };
  }
  // It has arrived already, or the server will ask about it.
  const seen = tapOf(entry, "replaces");
  if (!rows[at] || (seen && !rows[at].marks?.includes(seen))) return list;
  if (kind === "replace") rows[at] = rowOf(entry);
  if (kind === "insert") rows.splice(at, 0, ...[entry, ...(entry.behind ?? [])].map(rowOf));
  if (kind !== "take-back") return { ...list, rows };
  // The deal that moves up keeps its dealer, and a list that closes does so a deal sooner.
  const later = seat(rows, coming).rows[at + 1];
  const keepsDealer = later?.dealer && { ...rows[at + 1], taps: [["dealer", String(later.dealer)], ...later.taps.filter(([name]) => name !== "dealer")] };
  rows.splice(at, later ? 2 : 1, ...(later ? [keepsDealer || rows[at + 1]] : []));
  return { ...list, rows, closesAfter: later && list.closesAfter ? list.closesAfter - 1 : list.closesAfter };
}

// A row has `figures`, or a `refusal`, or neither while its points will follow. `isSurplus` if the list ends before it.
export function reckon(list, coming, waiting) {
  if (!list.rows) return null;
  const stored = list.rows.map((row, at) => ({
    marks: row.marks,
    taps: row.taps,
    isRecorded: row.isRecorded,
    stored: { ...row, number: at + 1, bocksBefore: list.rows[at - 1]?.bocks ?? [] },
  }));
  const changed = waiting.reduce((each, entry) => apply(each, entry, coming), { ...list, rows: stored });
  const { rows, upcoming } = seat(changed.rows, coming);
  // Tables for other rules or seats must not score.
  const current = coming?.stamp === list.comingStamp ? coming : {};
  const [low, high] = current.tables?.between ?? [];
  const sums = {};
  let [bocks, isKnown, hasEnded] = [[], true, false];
  for (const row of rows) {
    const isUnmoved = row.stored && (!row.place || row.stored.place === row.place);
    const stands = isUnmoved && String(row.stored.bocksBefore) === String(bocks);
    const found = stands ? row.stored : isKnown && lookUp(current, { ...row, bocks });
    // The form asks for more than a program must give, so it may refuse a stored deal that is sound.
    const scored = (found?.refusal && isUnmoved) || !found ? {} : found;
    const { figures, explanation, refusal, field, missing } = scored;
    Object.assign(row, { figures, explanation, refusal, field, missing, stands, running: bocks[0] ?? 0, isSurplus: hasEnded });
    if (hasEnded) continue;
    isKnown = isKnown && Boolean(figures);
    bocks = scored.bocks ?? [];
    row.sums = { ...addTo(sums, figures) };
    const isAtTarget = isKnown && (sums.total ?? []).some((total) => total <= (low ?? -Infinity) || total >= (high ?? Infinity));
    hasEnded = isAtTarget || row.number === list.length;
  }
  hasEnded = hasEnded || rows.length >= (changed.closesAfter ?? Infinity) || (!waiting.length && !list.upcoming);
  const next = { ...upcoming, ...(!waiting.length && list.upcoming), bocks: bocks[0] ?? 0 };
  const isComplete = hasEnded && isKnown && !changed.isContested && !rows.some((row) => row.isSurplus);
  return { rows, sums, isKnown, isComplete, isConfirmed: changed.isConfirmed, upcoming: hasEnded ? null : next };
}
