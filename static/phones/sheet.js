// The sheet as the table sees it: its hands, their points, and the one thing to do next.

import { openRow } from "./asking.js";
import { button, make, note } from "./make.js";
import { cellsOf, handRows, inWords, isFilled, isTiebreak, oursFirst, rowName, setRow, teamNumber, waitingFor } from "./rows.js";

const minus = (points) => String(points).replace("-", "−");
const TIEBREAK = "The side that does better on it wins the round. It adds no points.";
const tied = (more) => note("warning", make("strong", {}, "The points are tied. Play one more hand,"), " even if time was called. ", TIEBREAK, more);

export function overview(sheet) {
  const unsent = waitingFor(sheet).map((tap) => tap.row);
  const byHands = sheet.fields.length > 0;
  const rows = handRows(sheet);
  const begun = rows.length > 0 || isFilled(cellsOf(sheet, "totals"));
  const figures = (words) => oursFirst(sheet).map((side) => make("span", { class: "points" }, words(side)));
  const heading = (side) => [side === sheet.side ? "Us" : "Them", make("small", {}, ` ${teamNumber(sheet, side)}`)];
  const total = (side) => [whose(sheet, side), unsent.length ? "…" : minus(sheet.points[side])];
  return [
    make("div", { class: "line head" }, make("h2", { tabindex: -1 }, "Score sheet"), begun && figures(heading)),
    sheet.handed_back &&
      note("error", make("p", {}, make("strong", {}, "The desk handed this sheet back. "), sheet.handed_back), make("p", {}, "Put it right, then both sides sign again.")),
    rows.length > 0 && make("ol", { class: "hands" }, rows.map((row) => hand(sheet, row, unsent.includes(row)))),
    !byHands && unsent.length > 0 && make("p", {}, inWords(sheet, "totals", cellsOf(sheet, "totals")), " ", notSent()),
    begun && make("p", { class: "line total" }, make("span", {}, "Total"), figures(total)),
    begun && !unsent.length && sheet.state_of_play && make("p", {}, sheet.state_of_play),
    !begun && make("p", { class: "quiet" }, "Either side may keep it here. Both sign at the end."),
    sheet.waits && note("warning", sheet.waits, " What you tap is kept as a draft. You can sign when the round begins. If the room is playing it, tell the desk."),
    !unsent.length && sheet.problem && note("error", sheet.problem),
    byHands ? nextHand(sheet, rows, unsent.length > 0) : nextTotals(sheet, begun),
  ];
}

const whose = (sheet, side) => make("span", { class: "unseen" }, side === sheet.side ? "Us " : "Them ");
const notSent = () => make("span", { class: "badge warning" }, "Not sent yet");

function hand(sheet, row, unsent) {
  const cells = cellsOf(sheet, row);
  const scored = sheet.hands[row] ?? {};
  const counts = !unsent && scored.words && !isTiebreak(row);
  const points = (side) =>
    make(
      "span",
      { class: "points" },
      counts && whose(sheet, side),
      counts && make("span", { class: scored.boston === side && "boston" }, minus(scored[side])),
    );
  const words = (!unsent && scored.words) || (isFilled(cells) ? inWords(sheet, row, cells) : "Not entered yet");
  const change = ["Change", make("span", { class: "unseen" }, ` ${rowName(row).toLowerCase()}`)];
  return make(
    "li",
    { class: "line" },
    make("strong", {}, rowName(row)),
    oursFirst(sheet).map(points),
    make(
      "div",
      { class: "said" },
      make("span", {}, words, unsent && [" ", notSent()]),
      !scored.locked && isFilled(cells) && button(change, "", () => openRow(sheet, row)),
    ),
    scored.ruling && make("p", { class: "ruled" }, `Director's ruling${scored.locked ? "" : `: ${scored.ruling}`}`),
    !unsent && scored.problem && make("p", { class: "problem" }, scored.problem),
  );
}

// With taps unsent the points are not known here, so both ways on are offered where either may be right.
function nextHand(sheet, rows, unsent) {
  const played = rows.filter((row) => !isTiebreak(row));
  const timeCalled = isFilled(cellsOf(sheet, "time"));
  const hasRoom = played.length < sheet.most_hands && rows.length === played.length && (unsent || sheet.has_room);
  const lacking = rows.find((row) => !sheet.hands[row]?.locked && !isFilled(cellsOf(sheet, row)));
  const next = lacking ?? (hasRoom && String(played.length + 1));
  const due = lacking || !timeCalled || !played.length;
  const mayBeOver = !hasRoom || timeCalled || sheet.most_hands > sheet.labels.length;
  const tiebreak = !lacking && (unsent ? mayBeOver : sheet.needs === "tiebreak");
  const enter = (words, style, row) => button(words, `${style} full`, () => openRow(sheet, row));
  const toggleTime = () => setRow(sheet, "time", timeCalled ? {} : { time_called: "yes" });
  return [
    next && enter(`Enter ${rowName(next).toLowerCase()}`, due ? "primary large" : "", next),
    tiebreak && (unsent ? make("p", {}, "If the round is over and the points are tied, play one more hand. ", TIEBREAK) : tied()),
    tiebreak && enter("Enter the tie-break hand", unsent ? "" : "primary large", `T${rows.length - played.length + 1}`),
    (timeCalled || ((hasRoom || (sheet.has_room && !unsent)) && played.length > 0)) &&
      make(
        "label",
        { class: "time" },
        make("input", { type: "checkbox", checked: timeCalled, change: toggleTime }),
        "Time was called: no more hands",
      ),
  ];
}

function nextTotals(sheet, begun) {
  return [
    sheet.needs === "tiebreak" && tied(" Then change the totals to say who won it."),
    button(begun ? "Change the totals" : "Enter the totals", begun ? "full" : "primary large full", () => openRow(sheet, "totals")),
  ];
}
