// A team's page: draws its screen, the sheet and its signing, and says so when the laptop is out of reach.

import { question } from "./asking.js";
import { keep, kept, line, sendNow, start } from "./line.js";
import { button, draw, make, note } from "./make.js";
import { cellsOf, inWords, oursFirst, setRow, teamNumber, waitingFor } from "./rows.js";
import { overview } from "./sheet.js";

const OFFLINE = "Out of touch with the director's laptop. Your taps are kept on this phone.";
const SETTLE = 300; // how long a sheet that has just changed takes no tap, so that a double tap is one answer
const part = (id) => document.getElementById(id);

const shown = { ...line.screen.parts, table: line.screen.table };
let refusing = null; // the number of the sheet whose "why not?" is showing
let typedWhy = ""; // kept until it is sent, or the team has a new table
let signedOnce = null; // the number of the last sheet that this team signed
let said = ""; // why the last signature, refusal or call did not go through
let busy = false;
let step;
let settling;

async function send(what, message, ifOffline) {
  if (busy) return;
  busy = true;
  said = shown.newest = "";
  document.activeElement?.setAttribute("aria-busy", "true");
  said = await sendNow(what, { sheet: line.screen.table, ...message }, ifOffline);
  busy = false;
  document.querySelector("button[aria-busy]")?.removeAttribute("aria-busy");
  show();
}

function askWhy(number) {
  refusing = number;
  show();
}

function signing(sheet) {
  const [us, them] = oursFirst(sheet);
  const sign = () => send("sign", { state: sheet.state }, "Signing needs a connection. Try again in a moment.");
  const done = sheet.result && !waitingFor(sheet).length;
  if (sheet.signed.includes(us)) signedOnce = sheet.number;
  const cleared = signedOnce === sheet.number && !sheet.signed.includes(us);
  const status = sheet.signed.includes(us)
    ? note("success", `You have signed. Waiting for ${teamNumber(sheet, them)} to sign on their phone. If they have none, tell the desk.`)
    : [
        make("p", {}, sheet.signed.includes(them) ? `${teamNumber(sheet, them)} has signed. ` : "", "Check the sheet, then sign."),
        button(`Sign for ${teamNumber(sheet, us)}`, "primary large full", sign),
      ];
  return (
    !sheet.waits &&
    (done || Object.keys(sheet.rows).length > 0) &&
    make(
      "div",
      { class: done && "signing" },
      cleared && note("warning", "The sheet changed after you signed, so your signature is cleared."),
      done && [make("h3", {}, sheet.result), status],
      button("We will not sign this", done ? "danger full" : "link full", () => askWhy(sheet.number)),
    )
  );
}

function refusal() {
  const why = make("textarea", { id: "why", rows: 3, maxlength: 300, input: () => (typedWhy = why.value) }, typedWhy);
  async function refuse() {
    await send("refuse", { why: why.value }, "That needs a connection. Raise a hand for a director.");
    if (!said) typedWhy = "";
    else if (!why.isConnected && typedWhy) said += ` You wrote: “${typedWhy}”`;
    show();
  }
  return [
    make("h2", { tabindex: -1 }, "Send the sheet to the director?"),
    make("p", {}, "A director will come and settle it, and any hands still to play go on paper. If it is only a slip, go back and change the hand."),
    make("div", { class: "field" }, make("label", { for: "why" }, "What is wrong? You may leave this empty."), why),
    button("Send it to the director", "danger large full", refuse),
    button("Back to the sheet", "full", () => askWhy(null)),
  ];
}

function returned(tap, sheet) {
  const forget = () => keep((store) => (store.returned = store.returned.filter((each) => each.id !== tap.id)));
  const canChoose = tap.clash && sheet?.number === tap.sheet;
  function useOurs() {
    setRow(sheet, tap.row, tap.cells);
    forget();
  }
  return note(
    "error",
    make("p", {}, make("strong", {}, "Not on the sheet. "), tap.refused),
    make("p", {}, `You tapped ${tap.words}.`),
    canChoose && make("p", {}, `The sheet has ${inWords(sheet, tap.row, cellsOf(sheet, tap.row))}.`),
    make("div", { class: "actions" }, button(canChoose ? "Keep the sheet's" : "All right", "", forget), canChoose && button("Use ours", "", useOurs)),
  );
}

function showSheet(sheet) {
  const card = part("sheet");
  card.hidden = !sheet;
  if (!sheet) return draw(card, null, () => []);
  const { open } = kept();
  const asking = open?.sheet === sheet.number && !sheet.hands[open.row]?.locked;
  const facts = asking ? [open, sheet.hands[open.row]?.fixed] : refusing === sheet.number ? "why" : null;
  const whole = [sheet, waitingFor(sheet)];
  draw(card, facts ?? whole, () => {
    card.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => card.classList.remove("settling"), SETTLE);
    return asking ? question(sheet, open) : facts ? refusal() : [overview(sheet), signing(sheet)];
  });
  const now = JSON.stringify(asking ? [open.row, open.cells] : facts);
  if (step !== undefined && now !== step) {
    card.querySelector("h2").focus({ preventScroll: true });
    card.scrollIntoView({ block: "nearest" });
  }
  step = now;
}

function show() {
  const { parts, sheet, table } = line.screen;
  for (const [id, html] of Object.entries(parts)) {
    if (shown[id] !== html) part(id).innerHTML = shown[id] = html;
  }
  document.dispatchEvent(new Event("clock:swapped"));
  if (shown.table !== table && !busy) said = typedWhy = "";
  if (refusing !== sheet?.number) refusing = null;
  if (shown.table !== table) scrollTo(0, 0);
  shown.table = table;

  const trouble = line.trouble === "offline" ? OFFLINE : line.trouble;
  draw(part("trouble"), trouble, () => [trouble, line.revoked && [" ", make("a", { href: "../" }, "Type a code")]]);
  part("trouble").hidden = !trouble;
  const { returned: taps, waiting } = kept();
  const unstored = waiting.length > 0 && !line.canStore && trouble;
  draw(part("notes"), [said, taps, taps.length && sheet?.rows, unstored], () => [
    said && note("error", said),
    unstored && note("warning", "This browser saves nothing. Keep this page open until your taps are sent."),
    taps.map((tap) => returned(tap, sheet)),
  ]);
  showSheet(sheet);
  const newest = said || taps[taps.length - 1]?.id;
  if (newest && newest !== shown.newest) part("notes").scrollIntoView({ block: "center" });
  shown.newest = newest;
}

part("call").addEventListener("click", ({ target }) => {
  const pressed = target.closest("[data-call]")?.dataset;
  const ifOffline = pressed?.call ? "That did not go through, so a director is still called." : "The call did not go through. Raise a hand for a director.";
  if (pressed) send("call", { do: pressed.call }, ifOffline);
});
line.onChange = show;
show();
start();
