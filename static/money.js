// At the door: no press is lost, no row moves, and after each payment the search box is ready for the next name.
"use strict";
(() => {
  const form = document.getElementById("door-form");
  const search = document.getElementById("q");
  const said = document.getElementById("said");
  // Outside the page's main part, which a question about a late team replaces while presses may be waiting.
  const sender = document.body.appendChild(document.createElement("div"));

  // The second click of a double click must neither pay again nor take the focus back from the search box.
  for (const type of ["click", "mousedown"]) {
    form.addEventListener(type, (event) => event.detail > 1 && !event.target.closest("select") && event.preventDefault());
  }

  // A search draws the list afresh, and each team keeps the way of paying that was chosen for it.
  const ways = new Map();
  form.addEventListener("change", ({ target }) => ways.set(target.name, target.value));
  form.addEventListener("htmx:afterSwap", () => {
    for (const select of form.querySelectorAll("select")) select.value = ways.get(select.name) ?? select.value;
  });

  // Presses are sent in turn, each with the way of paying that its row showed when it was pressed.
  let turn = Promise.resolve();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { submitter } = event;
    if (!submitter || submitter.hasAttribute("aria-busy")) return;
    // The answer to a payment lies over the rows, where a finger on its way to the next team may land.
    if (submitter.dataset.confirm && !confirm(submitter.dataset.confirm)) return;
    const values = { ...Object.fromEntries(new FormData(form)), q: search.value, [submitter.name]: submitter.value };
    const over = () => submitter.removeAttribute("aria-busy");
    submitter.setAttribute("aria-busy", "true");
    turn = turn.then(() => htmx.ajax("POST", form.action, { source: sender, swap: "none", values })).then(over, over);
    // A phone's keyboard would cover the answer, so there the box waits for a tap.
    if (matchMedia("(pointer: coarse)").matches) return search.blur();
    search.focus({ preventScroll: true });
    search.select();
  });
  search.addEventListener("focus", () => search.select());
  // On a phone the box goes to the top, so that the team found and its buttons show above the keyboard.
  search.addEventListener("input", () => matchMedia("(max-width: 40rem)").matches && search.form.scrollIntoView());

  // Only the parts that changed are replaced, so a button that is being pressed and an open menu are left alone.
  sender.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return;
    const answer = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
    said.textContent = answer.getElementById("done")?.textContent ?? "";
    const gist = (part) => `${part.textContent} ${part.querySelector("button")?.value}`;
    for (const part of answer.querySelectorAll("[data-part]")) {
      const shown = document.getElementById(part.id);
      if (shown && gist(shown) !== gist(part)) shown.replaceWith(part);
    }
  });
})();
