// The open sheet's form: which parts show, and where the server's verdict goes. It knows no rule of any game.
import { handNames } from "../numbering.js";

const hasText = (within) => [...within.querySelectorAll("input:not([type]), select")].some((box) => box.value);
const isInUse = (part) =>
  hasText(part) || part.querySelector("input:checked, [aria-invalid]") || (part.contains(document.activeElement) && !part.matches("button"));

export class Sheet {
  reasonIsFor = "save"; // What Enter in the reason does: "park" or "back" once that step has asked for one.
  #opened;
  #needs = "";
  #asksWinner = false;
  #wasStopped = false; // The rules have refused it.
  #showsAll = false;

  // `before` is this same sheet as it stood before its sides were swapped.
  constructor(form, before) {
    this.form = form;
    this.number = form.dataset.number;
    this.#opened = before?.#opened ?? this.#typed();
    this.#showsAll = Boolean(before?.#showsAll);
    const { techs } = form.elements;
    const depths = this.#all("[name=depth]");
    const wanted = before?.#depth ?? this.#depthWritten() ?? localStorage.getItem(this.#memory);
    (depths.find((radio) => radio.value === wanted) ?? depths[0]).checked = true;
    if (techs) techs.checked = Boolean(before?.form.elements.techs.checked);
    form.addEventListener("input", ({ target }) => {
      if (target.name !== "reason") form.querySelector(".choice").replaceChildren();
      if (target.name === "depth") localStorage.setItem(this.#memory, target.value);
      this.#arrange();
    });
    form.addEventListener("focusin", ({ target }) => {
      const line = form.querySelector("[data-hint-line]");
      if (line && target.dataset.hint) line.textContent = target.dataset.hint;
    });
    this.#arrange();
    this.#focus(this.#firstBox());
  }

  get isChanged() {
    return this.#typed() !== this.#opened;
  }

  data(what) {
    const data = new URLSearchParams(new FormData(this.form));
    data.set("do", what);
    return data;
  }

  toggle(name) {
    this.form.elements[name]?.click();
  }

  sign(signed) {
    if (this.form.elements.signed.checked !== signed) this.toggle("signed");
  }

  toggleMore() {
    this.#showsAll = !this.#showsAll;
    this.#arrange();
    if (!document.activeElement.offsetParent) this.#focus(this.#firstBox());
  }

  // After it there may be a tie-break to show, which only the rules can say.
  isLastBox(box) {
    return box === this.#all(":is(.hands, .totals) :is(input:not([type]), select)").findLast((each) => each.offsetParent);
  }

  nextDepth() {
    const depths = this.#all("[name=depth]");
    depths[(depths.findIndex((radio) => radio.checked) + 1) % depths.length].click();
    this.#focus(this.#firstBox());
    this.#arrange(); // The totals stayed while they had the focus.
  }

  addBoston(total) {
    const bostons = total.name.startsWith("total_") && this.form.elements[total.name.replace("total", "bostons")];
    if (!bostons) return false;
    bostons.value = (Number(bostons.value) || 0) + 1;
    bostons.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }

  // Before the tie-break, unless that has been played and has itself left the points level.
  addRow({ focus, ordinary } = {}) {
    const rows = this.#all("tbody");
    const again = !ordinary && this.#needs === "tiebreak" && hasText(rows.at(-1));
    const last = again ? rows.at(-1) : rows.findLast((row) => !("tiebreak" in row.dataset));
    const row = last.cloneNode(true);
    row.querySelector("th .badge")?.remove();
    for (const cell of row.querySelectorAll("[data-points], .words")) cell.replaceChildren();
    for (const box of row.querySelectorAll("input:not([type]), select")) box.value = box.placeholder = "";
    last.after(row);
    this.#nameRows();
    if (focus) this.#focus(this.#firstBox(row));
  }

  clearHands() {
    for (const box of this.#all("tbody input:not([type]), tbody select")) box.value = "";
    this.#focus(this.#firstBox());
    this.#firstBox().dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Without one, as when the laptop did not answer, the last verdict goes: it may be of other figures.
  showVerdict({ words = "", right = false, needs = "", asks_winner: asksWinner = false, hands = [], problems = [] } = {}, { focus } = {}) {
    this.#needs = needs;
    this.#asksWinner = asksWinner;
    this.#wasStopped ||= Boolean(focus && problems.length && needs !== "tiebreak");
    const rows = this.#all("tbody");
    const verdict = this.form.querySelector(".verdict");
    verdict.textContent = words;
    verdict.classList.toggle("right", right);
    for (const box of this.#all("[aria-invalid]")) box.removeAttribute("aria-invalid");
    rows.forEach((row, index) => this.#showHand(row, hands[index], problems.filter((each) => each.hand === index + 1)));
    this.#showProblems(problems.filter((each) => !rows[each.hand - 1]).map((each) => each.message));
    const boxes = problems.map(({ hand, field }) => this.#boxOf(rows[hand - 1], field));
    for (const box of boxes) box?.setAttribute("aria-invalid", "true");
    // On paper the tie-break row has a bid and no points.
    if (focus && needs === "tiebreak" && this.#depth === "points") this.form.elements.depth.value = "hands";
    this.#arrange();
    if (focus) this.#focus(boxes.find((box) => box?.offsetParent) ?? this.#firstEmptyBox());
  }

  showRefusal(words, field, link) {
    this.#showProblems([words]);
    if (link) this.form.querySelector(".problems p").append(" ", link);
    if (!field) return;
    this.form.querySelector(".choice").replaceChildren();
    const mayExplain = field === "reason" || "director" in this.form.dataset;
    this.form.querySelector(mayExplain ? ".reason" : "[value=park]").hidden = false;
    this.#focus(this.form.elements[field]);
  }

  showChoice(html) {
    this.#showProblems([]);
    this.form.querySelector(".choice").innerHTML = html;
    this.form.querySelector(".choice h3").focus();
  }

  #showHand(row, hand, problems) {
    for (const cell of row.querySelectorAll("[data-points]")) {
      const figure = document.createElement("span");
      figure.textContent = hand?.words ? hand[cell.dataset.points.toLowerCase()] : "";
      figure.className = hand?.boston === cell.dataset.points ? "boston" : "";
      cell.replaceChildren(figure);
    }
    row.querySelector(".words").textContent = hand?.words ?? "";
    row.lastElementChild.hidden = !problems.length;
    row.querySelector(".problem").textContent = problems.map((each) => each.reason).join(" ");
  }

  #showProblems(messages) {
    const lines = messages.map((words) => Object.assign(document.createElement("p"), { className: "note error", textContent: words }));
    this.form.querySelector(".problems").replaceChildren(...lines);
  }

  // A part shows when it is asked for, and always while it has something in it: nothing is saved unseen.
  #arrange() {
    const { techs, as_written: asWritten } = this.form.elements;
    const asked = { hands: this.#depth === "hands", points: this.#depth === "points", techs: techs?.checked };
    asked.hands ||= asked.techs; // A tech's points hang on the bid.
    for (const part of Object.keys(asked)) {
      const cells = this.#all(`[data-part=${part}]`);
      asked[part] ||= cells.some(hasText);
      for (const cell of cells) cell.hidden = !asked[part];
    }
    for (const note of this.#all("[data-in-the-way]")) note.hidden = this.#depth !== "totals" || !this.#all("tbody").some(hasText);
    const byHand = Object.values(asked).some(Boolean);
    this.form.classList.toggle("by-hand", byHand);
    this.form.classList.toggle("with-techs", Boolean(asked.techs));
    if (asWritten?.checked) this.form.querySelector(".reason").hidden = false;
    // A game with no set number of hands always has a row ready, before the typist can reach the tie-break.
    const last = this.#all("tbody:not([data-tiebreak])").at(-1);
    if (last && "openEnded" in this.form.dataset && hasText(last)) this.addRow();
    // A redeal is not one of the hands, so it leaves the sheet a row short.
    const played = this.#all("tbody:not([data-tiebreak])").filter((row) => !row.querySelector("[data-redeal]:checked"));
    if (last && played.length < Number(this.form.dataset.hands)) this.addRow({ ordinary: true });
    this.#nameRows();
    this.#showWhatApplies(byHand);
  }

  // The rest waits behind More, until this sheet has a use for it.
  #showWhatApplies(byHand) {
    const applies = {
      totals: !byHand || this.#depth === "totals" || this.#asksWinner || this.form.elements.as_written?.checked,
      winner: this.#asksWinner,
      tiebreak: this.#needs === "tiebreak",
      short: this.#wasStopped && (this.#needs === "hand" || !byHand),
      trouble: this.#wasStopped || "disputed" in this.form.dataset,
    };
    for (const part of this.#all("[data-more]")) part.hidden = !(this.#showsAll || applies[part.dataset.more] || isInUse(part));
    this.form.querySelector("[value=more]").setAttribute("aria-expanded", this.#showsAll);
  }

  #nameRows() {
    const rows = this.#all("tbody:not([data-tiebreak])");
    const names = handNames(rows.map((row) => row.querySelector("[data-redeal]:checked")), this.form.dataset.names.split("|"));
    rows.forEach((row, place) => {
      row.querySelector("th span").textContent = names[place];
      for (const box of row.querySelectorAll("[data-label]")) box.ariaLabel = `Hand ${names[place]}: ${box.dataset.label}`;
    });
  }

  #depthWritten() {
    if (this.#all("[data-part=hands], [data-part=techs]").some(hasText)) return "hands";
    if (this.#all("[data-part=points]").some(hasText)) return "points";
    return this.form.elements.total_a.value ? "totals" : null;
  }

  #boxOf(row, field) {
    if (!row) return field ? this.form.querySelector(`:is(.totals, .marks) [name=${field}]`) : null;
    const name = field === "books" && !row.querySelector("[name=books]") ? "result" : field;
    return (name && row.querySelector(`[name=${name}]`)) || this.#firstBox(row);
  }

  #firstBox(within = this.form) {
    const part = this.#depth;
    const box = within.querySelector(part === "totals" ? "[name=total_a]" : `[data-part=${part}] input`);
    return box ?? within.querySelector("input:not([type])");
  }

  #firstEmptyBox() {
    if (this.#needs === "tiebreak" && this.#all("tbody").length && hasText(this.#all("tbody").at(-1))) this.addRow();
    const rows = this.#all(this.#needs === "tiebreak" ? "tbody[data-tiebreak]" : "tbody");
    const row = rows.find((each) => each.offsetParent && !hasText(each));
    return this.#firstBox(row);
  }

  #focus(box) {
    box.focus();
    box.select?.();
  }

  #typed() {
    const data = [...new FormData(this.form)].filter(([name, text]) => text && !["depth", "techs", "tiebreak"].includes(name));
    return JSON.stringify(data);
  }

  #all(selector) {
    return [...this.form.querySelectorAll(selector)].filter((each) => !each.closest(".choice"));
  }

  get #depth() {
    return this.form.querySelector("[name=depth]:checked").value;
  }

  get #memory() {
    return `desk depth ${this.form.dataset.game}`;
  }
}
