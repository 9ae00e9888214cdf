// The camera desk's round: show a scan, take a key, show the next. The server says which keys there are.
import { ask, buzz, open, say, sayDone } from "../desk/desk.js";

const SEEN_MS = 400; // A key that comes sooner than this was meant for what was there before.
const SCANNED_MS = 80; // A scanner's next key comes sooner than this.
const PICTURE_WAIT_MS = 3000;
const TOO_QUICK = "Too quick: that did not count. Look at this sheet, then press again.";

const $ = (id) => document.getElementById(id);
const root = $("camera-desk"), form = $("desk"), turnedAway = $("turned-away");
const shown = () => $("scan").dataset;
const drawn = {}; // Each part as the server last sent it.
let newest = 0; // Only the answer to the newest request is shown.
let isBusy = false;
let isBehind = false; // The event changed while the desk was busy.
let seenAt = Infinity;
let arming = null;
let oneAt = -Infinity; // When 1 was last pressed. A square code starts with 10 or 11.
let byPointer = false; // The focus is where a click left it, and not where Tab took it.

// The hall is loud, so a key that did nothing is told to the eye as well as the ear.
function unheeded(words) {
  $("unheeded").textContent = words;
  if (words) buzz();
}

function setArmed(isArmed) {
  $("scan").toggleAttribute("data-armed", isArmed);
  for (const control of $("scan").querySelectorAll("button[data-do]")) {
    if (control.dataset.do in ONCE_SEEN) control.setAttribute("aria-disabled", !isArmed);
  }
}

// Keys count only once the picture has been on the screen for a moment.
async function arm(picture) {
  const mine = (arming = {});
  const pause = (wait) => new Promise((done) => setTimeout(done, wait));
  seenAt = Infinity;
  setArmed(false);
  if (picture) await Promise.race([new Promise((done) => (picture.onload = picture.onerror = done)), pause(PICTURE_WAIT_MS)]);
  await new Promise(requestAnimationFrame);
  await pause(SEEN_MS);
  if (mine !== arming) return;
  seenAt = performance.now();
  setArmed(true);
}

// The focus stays on its control, or an Enter meant for that would accept the sheet.
const likeness = ({ tagName, id, href, value, dataset }) => [tagName, id, href, value, dataset.do, dataset.question].join();
function draw(part, html) {
  if (drawn[part] === html) return false;
  const focused = $(part).contains(document.activeElement) && likeness(document.activeElement);
  const wasOpen = $(part).querySelector("details[open]");
  $(part).innerHTML = drawn[part] = html;
  if (wasOpen) $(part).querySelector("details")?.setAttribute("open", "");
  const stops = [...$(part).querySelectorAll("a, button, summary, [tabindex]")];
  if (focused) (stops.find((each) => likeness(each) === focused) ?? $("scan")).focus({ preventScroll: true });
  return true;
}

function show(answer) {
  if (!answer.shown) return;
  const before = { ...shown() }, address = () => $("scan").querySelector("image")?.getAttribute("href"), pictureBefore = address();
  draw("piles", answer.piles);
  if (!draw("shown", answer.shown)) return;
  root.toggleAttribute("data-idle", !shown().scan);
  if (shown().sight !== before.sight) arm(address() !== pictureBefore && $("scan").querySelector("image"));
  else setArmed("armed" in before);
  if (!shown().scan) unheeded("");
  if (shown().scan === before.scan) return;
  if (form.hidden) $("scan").focus({ preventScroll: true });
  if (root.querySelector(".question")) buzz();
}

const look = (query) => ask(`${root.dataset.look}?${new URLSearchParams(query)}`);

// It asks for the scan that is shown, so a new one never takes its place.
async function refresh() {
  isBehind = isBusy;
  if (isBusy) return;
  const mine = (newest += 1);
  const answer = await look({ scan: shown().scan ?? "", change: shown().change ?? "" });
  if (!answer.shown) document.body.dataset.revision = ""; // The next pulse tries again.
  if (answer.link) tell(answer);
  if (mine === newest && (form.hidden || shown().scan)) show(answer);
}

function tell(answer) {
  if (answer.refused) say(answer.refused, "error");
  if (answer.link) $("said").firstChild.append(answer.link);
  if (answer.done) sayDone({ ...answer, state: answer.sheet ? "in" : "" }, answer.sheet);
  if (!answer.aside) return;
  const button = Object.assign(document.createElement("button"), { className: "link", value: answer.aside, textContent: "Bring it back" });
  button.dataset.do = "restore";
  $("said").firstChild.append(button);
}

async function run(request) {
  newest += 1;
  isBusy = true;
  const answer = await request;
  isBusy = false;
  if (!answer.refused) $("said").querySelector(".error")?.remove();
  else buzz();
  tell(answer);
  show(answer);
  $("scan").focus({ preventScroll: true });
  root.querySelector(".question")?.scrollIntoView({ block: "nearest" }); // On a phone it may be above what was tapped.
  if (isBehind) refresh();
  return answer;
}

const send = (fields) => run(ask(root.dataset.step, new URLSearchParams({ scan: shown().scan, ...fields })));

function type(number) {
  form.hidden = false;
  form.dataset.scan = shown().scan ?? "";
  root.dataset.typing = "";
  say("");
  if (number) return open(number);
  $("sheet-number").value = "";
  $("sheet-number").focus();
}

let comeBackTo = null; // The scan that was shown when an earlier sheet was opened again.
function leaveTheForm({ detail: isSaved } = {}) {
  form.hidden = true;
  delete root.dataset.typing;
  arm();
  run(look(comeBackTo === null ? { scan: shown().scan ?? "", go: isSaved ? "next" : "" } : { scan: comeBackTo }));
  comeBackTo = null;
}

async function openAgain(number) {
  if (!form.hidden) return;
  const was = shown().scan ?? "";
  if (!(await run(look({ sheet: number }))).shown) return;
  comeBackTo = was;
  type(number);
}

// These act on what is on the screen, so it must have been seen.
const ONCE_SEEN = {
  accept: () => send({ do: "accept", stamp: shown().stamp }),
  answer: ({ dataset, value }) => send({ do: "answer", question: dataset.question, value }),
  aside: () => send({ do: "aside" }),
  forget: () => send({ do: "forget" }),
};
const AT_ONCE = {
  type: () => type("noTable" in shown() ? "" : shown().number),
  change: ({ dataset }) => run(look({ scan: shown().scan, change: dataset.question })),
  look: ({ value }) => run(look({ scan: value })),
  next: () => run(look({ scan: shown().scan ?? "", go: "next" })),
  back: () => run(look({ scan: shown().scan ?? "", go: "back" })),
  restore: ({ value }) => (say(""), send({ do: "restore", scan: value })),
  dismiss: () => (turnedAway.firstChild.replaceChildren(), (turnedAway.hidden = true)),
};

function use(control, { timeStamp }) {
  const what = control.dataset.do;
  if (what === "leave") return leaveTheForm();
  if (what === "dismiss") return AT_ONCE.dismiss();
  if (!form.hidden) return;
  if (isBusy || (what in ONCE_SEEN && timeStamp < seenAt)) return unheeded(TOO_QUICK);
  unheeded("");
  (ONCE_SEEN[what] ?? AT_ONCE[what])(control);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") byPointer = false;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !key) return;
  if (!form.hidden) return key === "Escape" && !$("idle").hidden && leaveTheForm();
  const isSquareCode = /^[01]$/.test(key) && event.timeStamp - oneAt < SCANNED_MS;
  if (isSquareCode || /^[#£§·№]$/.test(key)) return arm(); // A hand scanner's digits are no answers.
  if (key === "1") oneAt = event.timeStamp;
  if (!byPointer && target.matches(key === "Enter" ? "a, button, input, select, summary" : "select")) return;
  const name = key.length === 1 ? key.toUpperCase() : key;
  const control = ["shown", "piles", "turned-away"]
    .flatMap((part) => [...$(part).querySelectorAll("[data-key]")])
    .find((each) => each.dataset.key === name && each.offsetParent);
  if (!control && !(key === "Enter" && shown().scan)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (!control) unheeded(isBusy ? TOO_QUICK : "Not saved yet. Answer the question first.");
  else if (key === "1") setTimeout(use, SCANNED_MS, control, event);
  else use(control, event);
});
// An Enter that is held from here must not go on to save the form, nor follow a link.
addEventListener("keydown", (event) => event.repeat && /^(Enter|f)$/i.test(event.key) && (event.preventDefault(), event.stopPropagation()), true);
addEventListener("pointerdown", () => (byPointer = true));

root.addEventListener("click", (event) => {
  const control = event.target.closest("[data-do]"), link = event.target.closest("a[data-sheet]");
  if (control && !$("intake").contains(control)) use(control, event);
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  if (!isBusy) openAgain(link.dataset.sheet);
});
form.addEventListener("closed", leaveTheForm);
document.body.addEventListener("changed", refresh);
document.body.addEventListener("scan-arrived", ({ detail: { message, waiting } }) => {
  refresh();
  if (waiting || !message) return;
  const list = turnedAway.firstChild;
  [...list.children].find((each) => each.textContent === message)?.remove();
  list.prepend(Object.assign(document.createElement("li"), { textContent: message }));
  turnedAway.hidden = false;
});

$("scan").focus({ preventScroll: true });
setArmed(false);
addEventListener("load", () => arm());
root.dataset.ready = "";
