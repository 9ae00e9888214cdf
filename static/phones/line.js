// The phone's line to the director's laptop. Taps wait on the phone until the laptop has them, and requests
// go one at a time, so that an old answer never replaces a newer one.

const POLL_EVERY = 2500;
const PATIENCE = 8000;
const KEY = `phone ${document.body.dataset.team}`;

export const line = {
  screen: JSON.parse(document.getElementById("screen").textContent),
  trouble: "", // "offline", or the server's words
  revoked: false,
  canStore: true,
  onChange() {},
};

// `waiting`: taps to send. `returned`: taps that were refused. `open`: the hand that is half tapped.
let memory = { waiting: [], returned: [], open: null };

export function kept() {
  try {
    // Read each time, since scanning the slip again opens a second tab on the same store.
    if (line.canStore) memory = JSON.parse(localStorage.getItem(KEY)) ?? memory;
  } catch {
    line.canStore = false;
  }
  return memory;
}

export function keep(change) {
  const store = kept();
  change(store);
  memory = store;
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    line.canStore = false;
  }
  line.onChange();
}

export function sendTap(tap) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  keep((store) => {
    store.waiting.push({ ...tap, id });
    store.open = null;
  });
  catchUp();
}

// Signing, refusing and calling happen now or not at all. Gives the reason if not, and otherwise "".
export function sendNow(what, message, ifOffline) {
  return inTurn(async () => {
    const answer = (await sendWaiting()) && (await post(what, message));
    line.onChange();
    return answer ? (answer.refused ?? "") : ifOffline;
  });
}

let turn = Promise.resolve();
function inTurn(work) {
  turn = turn.then(work, work);
  return turn;
}

async function ask(address, options = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const answer = await fetch(address, { cache: "no-store", signal: stop.signal, ...options });
    const text = await answer.text();
    if (answer.status === 200) line.screen = JSON.parse(text);
    const inWords = answer.headers.get("Content-Type")?.startsWith("text/plain");
    line.revoked = answer.status === 404;
    line.trouble = answer.ok ? "" : inWords ? text : "offline";
    return { status: answer.status, text };
  } catch {
    line.trouble = "offline";
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

async function post(what, message) {
  const send = () =>
    ask(what, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": line.screen.token },
      body: JSON.stringify(message),
    });
  let answer = await send();
  // The token goes stale if this browser's cookies change. The screen brings a fresh one.
  if (answer.status === 403 && (await ask("screen")).status === 200) answer = await send();
  if (answer.status === 400) return { refused: "The laptop could not read that. Load the page again." };
  return answer.status === 200 ? line.screen : null;
}

async function sendWaiting() {
  for (let tap; (tap = kept().waiting[0]); ) {
    const { sheet, id, row, cells, was } = tap;
    const answer = await post("tap", { sheet, id, row, cells, was });
    if (!answer) return false;
    keep((store) => {
      const mine = store.waiting.some((each) => each.id === id);
      store.waiting = store.waiting.filter((each) => each.id !== id);
      if (!answer.refused || !mine) return;
      store.returned = store.returned.filter((each) => each.sheet !== sheet || each.row !== row);
      store.returned.push({ ...tap, refused: answer.refused, clash: answer.clash });
    });
  }
  return true;
}

let next;
function catchUp() {
  clearTimeout(next);
  inTurn(async () => {
    try {
      if (line.revoked) return;
      if (kept().waiting.length) await sendWaiting();
      else if (!document.hidden) await ask(`screen?seen=${line.screen.mark}`);
      line.onChange();
    } finally {
      clearTimeout(next);
      next = setTimeout(catchUp, POLL_EVERY);
    }
  });
}

export function start() {
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  catchUp();
}
