// Asking for one hand, a question at a time, from the fields that the game declares; or for a game's totals.

import { keep } from "./line.js";
import { button, make } from "./make.js";
import { cellsOf, inWords, isFilled, isTiebreak, labelOf, oursFirst, rowName, setRow, teamNumber } from "./rows.js";

export function openRow(sheet, row) {
  keep((store) => (store.open = { sheet: sheet.number, row, cells: {}, was: cellsOf(sheet, row) }));
}

export const close = () => keep((store) => (store.open = null));

export function question(sheet, open) {
  if (open.row === "totals") return totals(sheet, open);
  const fixed = sheet.hands[open.row]?.fixed ?? {};
  const fields = sheet.fields.filter(({ key }) => !(key in fixed));
  const extras = fields.filter((field) => field.optional);
  const left = fields.filter((field) => !field.optional && !(field.key in open.cells));
  const answered = Object.keys(open.cells);

  function choose(value) {
    const cells = { ...open.cells, [left[0].key]: value };
    if (left.length === 1 && !extras.length) setRow(sheet, open.row, cells, open.was);
    else keep((store) => (store.open = { ...open, cells }));
  }

  function back() {
    const cells = Object.fromEntries(Object.entries(open.cells).slice(0, -1));
    keep((store) => (store.open = { ...open, cells }));
  }

  const name = isTiebreak(open.row) ? rowName(open.row) : `Hand ${sheet.labels[open.row - 1] ?? open.row}`;
  const asked = left.length ? labelOf(sheet, left[0], { ...fixed, ...open.cells }) : "Anything else?";
  const clear = () => setRow(sheet, open.row, {}, open.was);
  return [
    make("h2", { tabindex: -1, id: "asked" }, make("small", {}, name), " ", asked),
    make("p", { class: "so-far quiet" }, answered.length ? inWords(sheet, open.row, open.cells) : ""),
    left.length ? choices(sheet, left[0], choose) : anythingElse(sheet, open, extras),
    make(
      "div",
      { class: "actions" },
      answered.length > 0 && button("Back", "", back),
      button("Cancel", "", close),
      !answered.length && isFilled(open.was) && button("Clear this hand", "danger", clear),
    ),
  ];
}

function choices(sheet, field, choose) {
  const options =
    field.kind === "side"
      ? oursFirst(sheet).map((side) => [
          side,
          [side === sheet.side ? "We did" : "They did", make("small", {}, ` ${teamNumber(sheet, side)} ${sheet.teams[side].name}`)],
        ])
      : field.choices.map(([value, label]) => [value, figureAbove(label, field.parts[value])]);
  const kinds = new Set(Object.values(field.parts).map(([, word]) => word)).size;
  const many = kinds === 2 ? " pairs" : field.kind === "choice" && options.length > 5 ? " many" : "";
  return make(
    "div",
    { class: `taps ${field.kind}${many}`, role: "group", "aria-labelledby": "asked" },
    options.map(([value, words]) => button(words, "", () => choose(value))),
  );
}

// "5 downtown" is a large 5 over its word, so that a row of three fits the narrowest phone.
function figureAbove(label, parts) {
  return parts ? [parts[0], make("small", {}, ` ${parts[1]}`)] : label;
}

function form(send, words, ...fields) {
  function submit(event) {
    event.preventDefault();
    send(Object.fromEntries([...new FormData(event.target)].filter(([, value]) => value !== "")));
  }
  return make("form", { submit }, fields, make("button", { class: "primary large full" }, words));
}

const labeled = (label, control) => make("div", { class: "field" }, make("label", { for: control.id }, label), control);

function select(key, options, chosen) {
  const each = ([value, label]) => make("option", { value, selected: value === chosen }, label);
  return make("select", { name: key, id: `cell-${key}` }, options.map(each));
}

function anythingElse(sheet, open, extras) {
  return form(
    (cells) => setRow(sheet, open.row, { ...open.cells, ...cells }, open.was),
    "Keep this hand",
    extras.map(({ key, label, choices }) => labeled(label, select(key, [["", "Nothing to add"], ...choices], open.was[key]))),
  );
}

function totals(sheet, open) {
  const sides = oursFirst(sheet);
  const whose = (side) => `${side === sheet.side ? "Our" : "Their"} total (${teamNumber(sheet, side)})`;

  function total(side) {
    const name = `total_${side.toLowerCase()}`;
    const limits = { type: "number", step: 1, min: -999999, max: 999999, required: true };
    return labeled(whose(side), make("input", { name, id: `cell-${name}`, value: open.was[name], ...limits }));
  }

  function send({ total_a, total_b, winner }) {
    const cells = { total_a: String(Number(total_a)), total_b: String(Number(total_b)) };
    if (winner && cells.total_a === cells.total_b) cells.winner = winner;
    setRow(sheet, "totals", cells, open.was);
  }

  const winners = [["", "Not tied"], ...sides.map((side) => [side, side === sheet.side ? "We did" : "They did"])];
  return [
    make("h2", { tabindex: -1 }, "The totals"),
    form(send, "Keep the totals", sides.map(total), labeled("If tied, who won the tie-break", select("winner", winners, open.was.winner))),
    make("div", { class: "actions" }, button("Cancel", "", close)),
  ];
}
