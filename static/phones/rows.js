// The sheet as this phone has it: the laptop's rows, with the taps that are still to be sent laid over them.

import { rowsUpTo } from "../numbering.js";
import { kept, sendTap } from "./line.js";

export const waitingFor = (sheet) => kept().waiting.filter((tap) => tap.sheet === sheet.number);

export function cellsOf(sheet, row) {
  const taps = waitingFor(sheet).filter((tap) => tap.row === row);
  return taps.length ? taps[taps.length - 1].cells : (sheet.rows[row] ?? {});
}

export const isFilled = (cells) => Object.keys(cells).length > 0;
export const isTiebreak = (row) => row.startsWith("T");

// Every hand up to the last that has something on it, then the tie-break hands.
export function handRows(sheet) {
  const known = [...Object.keys(sheet.hands), ...waitingFor(sheet).map((tap) => tap.row)];
  return rowsUpTo(known.filter((row) => sheet.hands[row]?.ruling || isFilled(cellsOf(sheet, row))));
}

export function rowName(row) {
  if (row === "time" || row === "totals") return `The ${row}`;
  if (!isTiebreak(row)) return `Hand ${row}`;
  return row === "T1" ? "Tie-break hand" : `Tie-break hand ${row.slice(1)}`;
}

export const teamNumber = (sheet, side) => sheet.teams[side].numbers;
export const oursFirst = (sheet) => (sheet.side === "A" ? ["A", "B"] : ["B", "A"]);

// Beside "We did" and "They did", only a number says whose books are meant. A cell of one side says whose it is.
export function labelOf(sheet, { key, label, side, what }, { bidder }) {
  if (key === "books" && bidder) return `${teamNumber(sheet, bidder)}'s books${sheet.kitty_is_book ? ", with the kitty" : ""}`;
  return side ? `${side === sheet.side ? "Our" : "Their"} ${what} (${teamNumber(sheet, side)})` : label;
}

// What was tapped, for as long as the laptop has not said what it comes to.
export function inWords(sheet, row, cells) {
  if (row === "time") return isFilled(cells) ? "called" : "not called";
  if (!isFilled(cells)) return "cleared";
  if (row === "totals") {
    const totals = oursFirst(sheet).map((side) => `${teamNumber(sheet, side)} has ${cells[`total_${side.toLowerCase()}`]}`);
    return totals.join(", ") + (cells.winner ? `, ${teamNumber(sheet, cells.winner)} won the tie-break` : "");
  }
  const said = sheet.fields.filter(({ key }) => key in cells).map((field) => {
    const { key, kind, choices } = field;
    const choice = kind === "side" ? teamNumber(sheet, cells[key]) : choices.find(([value]) => value === cells[key])?.[1];
    return `${labelOf(sheet, field, cells)}: ${choice ?? cells[key]}`;
  });
  return said.join(" · ");
}

export function setRow(sheet, row, cells, was = cellsOf(sheet, row)) {
  sendTap({ sheet: sheet.number, row, cells, was, words: `${rowName(row)}: ${inWords(sheet, row, cells)}` });
}
