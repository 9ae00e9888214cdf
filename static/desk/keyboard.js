// Keys at the desk: none is lost while the server answers, and a scanner's are told from a typist's.

const SCANNER_GAP_MS = 40; // Nobody types this fast.
const LOOKED_UP_MS = 3000; // A number still unfinished this long after the buzz has been given up.

// A scanner presses the keys of an American keyboard, so under another layout its # comes as one of these.
// The twin is SCAN_MARKS in sheet_numbers.py.
const asScanned = (key) => (/^[£§·№]$/.test(key) ? "#" : key);

// A scanner aimed at a scan sheet may read a square code: the form's digits, and then the sheet's number.
// The twin is _TEXT in printing/scan/form.py.
export const numberInSquareCode = (digits) => /^1[01]\d\d(?:[1-7][23][0-3]|10[24])[01](\d{8,9})$/.exec(digits)?.[1];

export class Keyboard {
  #held = null; // Keys typed ahead, while a sheet is being opened or saved.
  #run = []; // The digits just typed in one box, each with what the box held before it.
  #next = null; // The start of the next sheet's number, typed before this sheet was refused.

  constructor(desk) {
    this.desk = desk;
    document.addEventListener("keydown", (event) => {
      const isKey = event.key?.length === 1 || ["Enter", "Tab", "Backspace", "Escape"].includes(event.key);
      const isChord = event.metaKey || (event.ctrlKey !== event.altKey); // Both together are AltGr, which types.
      if (!isKey || isChord) return;
      const press = { key: asScanned(event.key), typed: event.key, back: event.shiftKey, at: event.timeStamp };
      this.#held?.push(press);
      if (this.#held || this.#take(press)) event.preventDefault();
    });
  }

  // Keys typed during `work` are played afterward if it returns true. After a problem they would land in
  // the wrong box, so they are dropped, unless they start the next sheet while this one is still open.
  async holding(work) {
    if (this.#held) return;
    const waiting = (this.#held = []);
    const done = await work().finally(() => (this.#held = null));
    if (!done) {
      if (!this.desk.hasSheet() || !/^[\d#]$/.test(waiting[0]?.key)) return;
      this.#next = { number: "", refusedAt: performance.now() };
    }
    for (const press of waiting) {
      if (this.#held) this.#held.push(press);
      else if (!this.#take(press)) type(press);
    }
  }

  // That number counts as a scan over the refused sheet, or the next sheet's scores would be saved as this one's.
  #takeNextNumber(key, at) {
    const { number, refusedAt } = this.#next;
    this.#next = null;
    if (at - refusedAt > LOOKED_UP_MS) return false;
    if (/^[\d#]$/.test(key)) this.#next = { number: number + key, refusedAt };
    else this.desk.onScan(number);
    return true;
  }

  #take({ key, at, back }) {
    if (this.#next && this.#takeNextNumber(key, at)) return true;
    const box = document.activeElement;
    if (this.#run[0]?.box !== box) this.#run = [];
    const scan = (key === "Enter" || key === "Tab") && this.#scanned(box);
    const run = this.#run;
    const press = { key, at, box, before: box.value, selected: [box.selectionStart, box.selectionEnd] };
    this.#run = /^[\d#]$/.test(key) ? [...(key === "#" ? [] : run), press] : [];
    if (!scan) return this.desk.onKey(key, box, back);
    if (box.matches("input:not([type])")) {
      box.value = scan[0].before;
      box.setSelectionRange(...scan[0].selected);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.desk.onScan(scan.map((press) => press.key).join(""));
    return true;
  }

  // Our barcodes start with #. A number without it counts too, if it is a sheet's and could be nothing else.
  #scanned(box) {
    for (let start = 0; start <= this.#run.length - 4; start += 1) {
      const presses = this.#run.slice(start);
      if (presses[0].key === "#") return presses;
      const fast = presses.at(-1).at - presses[0].at < SCANNER_GAP_MS * presses.length;
      const digits = presses.map((press) => press.key).join("");
      if (box.type === "checkbox") return presses; // Even a mistyped one: its scores must not become this sheet's reason.
      if (numberInSquareCode(digits)) return presses;
      if (box.id !== "sheet-number" && this.desk.isSheetNumber(digits) && (fast || !this.desk.takesLongNumbers(box))) return presses;
    }
    return null;
  }
}

// Does what the browser would have done with a held key.
export function type({ typed: key, back }) {
  const box = document.activeElement;
  if (key === "Tab") {
    const stops = [...document.querySelectorAll("#desk :is(input, select, button)")].filter((each) => each.offsetParent);
    const next = stops[stops.indexOf(box) + (back ? -1 : 1)];
    next?.focus();
    next?.select?.();
  } else if (box.matches("input:not([type])") && (key.length === 1 || key === "Backspace")) {
    const { selectionStart: start, selectionEnd: end } = box;
    if (key === "Backspace") box.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
    else box.setRangeText(key, start, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
