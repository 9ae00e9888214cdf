// The desk's round: open a sheet, have it checked as it is typed, save it, and be ready for the next.
// The camera desk holds this one too, hidden until a scan needs typing.
import { Keyboard, numberInSquareCode, type } from "./keyboard.js";
import { Sheet } from "./sheet.js";

const $ = (id) => document.getElementById(id);
const desk = $("desk"), numberBox = $("sheet-number"), unsaved = $("unsaved");
let sheet = null;
let checks = 0; // Only the answer to the newest check is shown.
let checkTimer = 0;
let afterDropping = null;
let period = null; // If the last key was a period after some text: its box, and whether the sheet was signed before.
let typingOn = false; // The typist has not seen the question, and is typing the next sheet into it.

export async function ask(url, body) {
  const once = () => {
    const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
    return fetch(url, { method: body ? "POST" : "GET", body, headers, signal: AbortSignal.timeout(40000) });
  };
  try {
    let answer = await once();
    if (answer.status === 403) answer = await once(); // A browser that had lost its token has just been given one.
    if (answer.ok) return await answer.json();
    const words = await answer.text();
    const href = answer.headers.get("X-Sign-In");
    const link = href && Object.assign(document.createElement("a"), { href, target: "_blank", textContent: "Sign in" });
    return { refused: words && !words.trimStart().startsWith("<") ? words : "That did not go through. Try again.", link };
  } catch {
    return { refused: "The director's laptop did not answer. What you typed is still here: press Enter to try again." };
  }
}

export function say(words, kind, number) {
  const note = Object.assign(document.createElement("p"), { className: `note ${kind}`, textContent: `${words} ` });
  if (number) {
    const link = Object.assign(document.createElement("a"), { href: `?sheet=${number}`, textContent: "Open it again" });
    link.dataset.sheet = number;
    note.append(link);
  }
  $("said").replaceChildren(...(words ? [note] : []));
}

export function sayDone({ done, state, next = [] }, number) {
  say(done, state === "in" ? "success" : "warning", number);
  for (const words of next) {
    $("said").firstChild.append(Object.assign(document.createElement("b"), { className: "call-out", textContent: ` ${words}` }));
  }
}

// A sheet that was typed or scanned over an unsaved one is named until it has been opened.
const passedOver = new Set();
function remind() {
  $("passed-over").hidden = !passedOver.size;
  const numbers = new Intl.ListFormat("en").format([...passedOver].map(String));
  $("passed-over").textContent = passedOver.size > 1 ? `Sheets ${numbers} were not entered. Enter them again.` : `Sheet ${numbers} was not entered. Enter it again.`;
}

// The scorekeeper's eyes are on the paper, so whatever stops a sheet is heard as well as seen.
let speaker;
export function buzz() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPad on silent would mute it
  speaker ??= new AudioContext();
  const tone = new OscillatorNode(speaker, { type: "triangle", frequency: 220 });
  tone.connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.25);
}

function close({ isSaved = false, toRetry = false } = {}) {
  checks += 1;
  sheet = null;
  $("sheet").replaceChildren();
  $("idle").hidden = false;
  numberBox.value = "";
  numberBox.focus();
  if (!toRetry) desk.dispatchEvent(new CustomEvent("closed", { detail: isSaved }));
}

function show(answer, before) {
  $("sheet").innerHTML = answer.form;
  $("idle").hidden = true;
  checks += 1;
  sheet = new Sheet($("sheet").firstElementChild, before);
  sheet.showVerdict(answer.verdict);
  numberBox.value = sheet.number;
  passedOver.delete(sheet.number);
  remind();
}

// Nothing typed is ever dropped without a question.
function leaving(then, words) {
  if (!sheet?.isChanged) return then();
  afterDropping = then;
  typingOn = false;
  $("unsaved-words").textContent = `Sheet ${sheet.number} is as you typed it. ${words}`;
  unsaved.returnValue = "";
  if (!unsaved.open) unsaved.showModal();
  buzz();
}
unsaved.addEventListener("close", () => unsaved.returnValue === "drop" && afterDropping());

export function open(typed) {
  if (desk.hidden) return;
  const number = numberInSquareCode(typed) ?? typed;
  if (sheet) numberBox.value = sheet.number;
  const fetchIt = () =>
    keyboard.holding(async () => {
      const answer = await ask(`${desk.dataset.open}?${new URLSearchParams({ sheet: number, scan: desk.dataset.scan ?? "" })}`);
      say(answer.refused ?? "", "error");
      if (answer.link) $("said").firstChild.append(answer.link);
      if (answer.form) return show(answer), true;
      close({ toRetry: true });
      numberBox.value = number;
      numberBox.select();
      buzz();
    });
  const digits = number.replace("#", "");
  if (sheet?.isChanged && digits !== sheet.number && $(`tile-${digits}`)) passedOver.add(digits);
  remind();
  leaving(fetchIt, `Save it first, then open ${digits}.`);
}

function check() {
  const mine = (checks += 1);
  clearTimeout(checkTimer);
  checkTimer = setTimeout(async () => {
    if (mine !== checks) return;
    const { verdict } = await ask(desk.dataset.key, sheet.data("check"));
    if (mine === checks) sheet.showVerdict(verdict);
  }, 120);
}

// Keys typed ahead wait until it is known whether a tie-break comes next.
function tabPastTheScore() {
  checks += 1;
  keyboard.holding(async () => {
    const { verdict } = await ask(desk.dataset.key, sheet.data("check"));
    sheet?.showVerdict(verdict);
    type({ typed: "Tab" });
    return true;
  });
}

function send(what) {
  checks += 1;
  keyboard.holding(async () => {
    const { number } = sheet;
    const answer = await ask(desk.dataset.key, sheet.data(what));
    if (answer.form) return show(answer, what === "swap" ? sheet : null), true;
    if (answer.done) {
      close({ isSaved: true });
      sayDone(answer, number);
      $(`tile-${number}`)?.setAttribute("class", answer.state);
      return true;
    }
    sheet.showVerdict(answer.verdict, { focus: !answer.choice && !answer.refused });
    if (answer.choice) sheet.showChoice(answer.choice);
    else if (answer.refused) sheet.showRefusal(answer.refused, answer.field, answer.link);
    sheet.reasonIsFor = answer.refused && ["park", "back"].includes(what) ? what : "save";
    buzz();
  });
}

const STEPS = {
  close: () => leaving(close, "Save it, or park it as disputed if it cannot be right."),
  drop: () => close(),
  tapped: () => leaving(() => send("tapped"), "What they tapped would take its place."),
  row: () => sheet.addRow({ focus: true }),
  more: () => sheet.toggleMore(),
  clear: () => sheet.clearHands(),
};
const step = (what) => (STEPS[what] ?? send)(what);
const SHORTCUTS = {
  "/": () => step("swap"),
  "?": () => step("park"),
  "*": () => sheet.toggle("time_called"),
  "!": () => sheet.toggle("techs"),
  ".": () => sheet.sign(true), // It never unchecks: a sheet that is in opens signed, and the finger presses it anyway.
  ";": () => step("more"),
  "=": () => sheet.nextDepth(),
};

// A sheet's worth of Tabs and its Enter must never land on Drop, nor a space close the question half way.
function onKeyWhileAsking(key) {
  typingOn ||= key.length === 1 && key !== " ";
  if (!typingOn || key === "Escape") return false;
  $("go-back").focus();
  if (key === "Enter") buzz();
  return key !== "Enter";
}

// Returns whether the key was the desk's own, and so is not to be typed.
function onKey(key, target, back) {
  if (desk.hidden) return false;
  // A period in the middle of what is typed, as in 17.5, is part of it and vouches for no signature.
  if (target === period?.box && /^[\da-z]$/i.test(key)) sheet.sign(period.signed), type({ typed: "." });
  if (key !== ".") period = null;
  if (unsaved.open) return onKeyWhileAsking(key);
  if (key === "Enter" && target === numberBox) return open(numberBox.value), true;
  if (!sheet) {
    if (/^[\d#]$/.test(key) && target !== numberBox) numberBox.select(), numberBox.focus();
    return false;
  }
  if (key === "Escape") return step("close"), true;
  if (!sheet.form.contains(target)) return false;
  if (key === "Enter" && target.name === "reason") return step(sheet.reasonIsFor), true;
  if (key === "Enter" && target.matches("input, select")) return step("save"), true;
  if (target.name === "reason") return false;
  if (key === "Tab" && !back && sheet.isLastBox(target)) return tabPastTheScore(), true;
  if (key === "." && target.selectionStart) period ??= { box: target, signed: sheet.form.elements.signed.checked };
  if (key === "+") return sheet.addBoston(target);
  return key in SHORTCUTS && (SHORTCUTS[key](), true);
}

const keyboard = new Keyboard({
  onKey,
  onScan: open,
  hasSheet: () => Boolean(sheet),
  isSheetNumber: (digits) => Boolean($(`tile-${digits}`)),
  takesLongNumbers: (box) => box === numberBox || box.name === "reason" || (box.type === "text" && "unchecked" in (sheet?.form.dataset ?? {})),
});

desk.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.id === "finder") return open(numberBox.value);
  const { value, dataset } = event.submitter;
  if (dataset.expected) sheet.form.elements.expected.value = dataset.expected;
  step(value);
});
$("sheet").addEventListener("input", check);
desk.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sheet]");
  if (!link) return;
  event.preventDefault();
  open(link.dataset.sheet);
});
addEventListener("beforeunload", (event) => sheet?.isChanged && event.preventDefault());

desk.dataset.ready = "";
if (numberBox.value) open(numberBox.value);
