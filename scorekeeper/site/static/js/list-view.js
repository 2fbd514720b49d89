// Draws what waits on the phone into the list that the server has sent.
import { setChildren } from "./older-phones.js";

// Words and buttons in the reader's language. They come with the forms.
const parts = document.createElement("template");

export const learnParts = (html) => (parts.innerHTML = html);
export const word = (name, number = "") => (parts.content.querySelector(`[data-word="${name}"]`)?.textContent ?? "#").replace("#", number);
export const partFor = (name) => parts.content.querySelector(`[data-part="${name}"]`).cloneNode(true);
export const points = (figure = 0) => String(figure).replace("-", "−");
const signed = (figure) => (figure > 0 ? "+" : "") + points(figure);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Whose column a deal changes, and by how much.
export function gainsOf({ figures }, names) {
  const gains = (figures?.game_points ?? []).flatMap((gain, seat) => (gain ? [[names[seat], gain]] : []));
  return gains.flatMap(([name, gain], at) => [`${at ? ", " : ""}${name}\u00a0`, element("strong", {}, signed(gain))]);
}

export const wordsFor = (row) => (row.figures ? row.explanation || row.summary : [row.summary, row.refusal ?? word("follows")].filter(Boolean).join(". "));

function seatCell(row, seat, countsGames) {
  const [gain, playing] = [row.figures?.game_points?.[seat], row.place?.split(":")[1].split(",")];
  const cell = element("td", { className: !playing || playing.includes(String(seat + 1)) ? "" : "sits-out" });
  if (!row.figures || row.isSurplus || (countsGames && !gain)) return cell;
  const beside = countsGames ? `${row.sums.won?.[seat] ?? 0}:${row.sums.lost?.[seat] ?? 0}` : gain && signed(gain);
  cell.append(element("strong", {}, points(row.sums.game_points?.[seat])), ...(beside ? [" ", element("small", {}, beside)] : []));
  return cell;
}

function bodyFor(row, table, sheet, storedBody) {
  const countsGames = Boolean(table.querySelector("thead .value"));
  const cells = [...table.querySelectorAll(".seat-head")].map((_head, seat) => seatCell(row, seat, countsGames));
  const value = row.figures?.value?.[0];
  if (countsGames) cells.unshift(element("td", { className: value < 0 ? "value minus" : "value" }, value ? signed(value) : "–"));
  const link = element("a", { href: `${sheet}deals/${row.number}/` }, row.number);
  link.setAttribute("aria-label", word("correct", row.number));
  const tag = row.isSurplus ? word("surplus") : row.key && word("not-sent");
  const why = row.stands ? storedBody.querySelector(".why td").textContent : wordsFor(row);
  return element(
    "tbody",
    { className: row.key ? "waiting" : "" },
    element("tr", {}, element("th", { scope: "row", className: "deal-number", rowSpan: 2 }, link), ...cells),
    element("tr", { className: "why" }, element("td", { colSpan: cells.length }, ...(tag ? [element("span", { className: "tag warning" }, tag), " "] : []), why ?? "")),
  );
}

export function drawWaiting(list, { rows, sums, upcoming }, sheet) {
  const table = list.querySelector("table.list");
  const bodies = [...table.tBodies];
  const changed = rows.findIndex((row) => !row.stands || row.isSurplus || row.stored.number !== row.number);
  const first = changed < 0 ? rows.length : changed;
  bodies.slice(first).forEach((body) => body.remove());
  table.tFoot.before(...rows.slice(first).map((row) => bodyFor(row, table, sheet, bodies[row.stored?.number - 1])));
  for (const line of table.querySelectorAll("[data-line]")) {
    const name = line.dataset.line;
    const figure = (of, seat) => points(sums[of]?.[seat]);
    line.querySelectorAll("td").forEach((cell, seat) => {
      cell.textContent = name === "games" ? `${figure("won", seat)} : ${figure("lost", seat)}` : figure(name, seat);
    });
  }
  table.querySelectorAll(".seat-head .tag").forEach((tag) => tag.remove());
  table.querySelectorAll(".seat-head")[upcoming?.dealer - 1]?.prepend(element("span", { className: "tag" }, word("deals")), " ");
}

export function drawLastDeal(box, row, names, sheet) {
  const gains = gainsOf(row, names);
  const said = element("span", {}, element("strong", {}, `${word("deal", row.number)}:`), " ", ...(gains.length ? gains : [row.figures ? wordsFor(row) ?? "" : word("follows")]));
  const line = element("p", { className: row.key ? "last-waiting" : "last-deal" }, said, element("a", { href: `${sheet}deals/${row.number}/` }, word("correct-last")));
  line.setAttribute("role", "status");
  setChildren(box, line);
}

// The box of what waits, or of what is set aside. Each of `lines` has a key, a number, a label and a summary.
export function drawEntries(box, lines) {
  const names = lines.map(({ key, label, summary }) => `${key} ${label} ${summary}`).join();
  box.hidden = !lines.length;
  // A button that is replaced under the finger loses its tap.
  if (box.dataset.deals === names) return;
  box.dataset.deals = names;
  const labels = lines.map(({ label }) => label);
  const isRun = labels.length > 3 && labels.every((label, index) => label === labels[0] + index);
  box.querySelector("[data-numbers]").textContent = isRun ? `${labels[0]}–${labels[labels.length - 1]}` : labels.join(", ");
  const items = lines.map(({ key, number, label, summary }) => {
    const item = element("li", { value: number }, [label !== number && label, summary].filter(Boolean).join(": "));
    item.dataset.key = key;
    item.append(box.querySelector("template")?.content.cloneNode(true) ?? "");
    return item;
  });
  setChildren(box.querySelector("ol"), ...items);
}
