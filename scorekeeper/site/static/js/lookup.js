// Looks a deal up in the tables that the engine has worked out. Their format is in actions/entry/tables/steps.py.

function tidy(typed) {
  const plain = typed.normalize("NFKC").trim();
  return /^\+?\d+$/.test(plain) ? String(Number(plain)) : plain;
}

function read(known, name) {
  if (name.includes("+")) return String(name.split("+").reduce((sum, part) => sum + Number(read(known, part)), 0));
  const [stem, seat] = name.split(":");
  return String(known.get(seat ? `${stem}_${read(known, seat)}` : stem) ?? "");
}

function answerOf({ axes, cells, answers }, known) {
  let cell = 0;
  for (const [name, values] of axes) {
    const listed = values.indexOf(read(known, name));
    const index = listed < 0 ? values.indexOf("*") : listed;
    if (index < 0) return null;
    cell = cell * values.length + index;
  }
  return answers[cells[cell]];
}

export function added(line = [], more = [], times = 1) {
  return Array.from({ length: Math.max(line.length, more.length) }, (_, at) => (line[at] ?? 0) + times * (more[at] ?? 0));
}

export function addTo(figures, more = {}, times = 1) {
  for (const [name, line] of Object.entries(more)) figures[name] = added(figures[name], line, times);
  return figures;
}

// Gives a `refusal`, or the deal's `figures` and the `bocks` on the deals after it, or null if the tables do not say.
export function lookUp({ tables, names }, { taps, place, bocks }) {
  if (!tables || !place) return null;
  const known = new Map([
    ...taps.map(([name, value]) => [name, tidy(value)]),
    ...names.map((name, index) => [`name_${index + 1}`, name]),
    ...Object.entries({ place, running: bocks[0] ?? 0, amount: 1 }),
  ]);
  const filled = (text) => String(text ?? "").replace(/\{([\w:+]+)\}/g, (_, name) => read(known, name));
  const [figures, clauses] = [{}, []];
  for (const step of tables.steps) {
    if (Object.entries(step.when).some(([name, value]) => read(known, name) !== value)) continue;
    const answer = answerOf(step, known);
    if (!answer) return null;
    if (answer.refusal) return { refusal: filled(answer.refusal), field: filled(answer.field), missing: answer.missing };
    for (const [name, value] of Object.entries(answer.gives ?? {})) known.set(name, filled(value));
    known.set("amount", Number(known.get("amount")) * (answer.times ?? 1));
    addTo(addTo(figures, answer.each, known.get("amount")), answer.once);
    if (answer.says) clauses.push(filled(answer.says));
  }
  const { bocks: begun, ...written } = figures;
  return { figures: written, bocks: added(bocks.slice(1), begun), explanation: clauses.join("; ") };
}
