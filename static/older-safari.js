// What our scripts use and Safari 15.0 lacks. Every page loads this first, and a newer browser keeps its own.
// tests/config/test_older_safari.py keeps the rest of what Safari lacks out of static/.
"use strict";
(() => {
  function supply(owner, name, value) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }

  supply(AbortSignal, "timeout", (wait) => {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), wait);
    return stop.signal;
  });
  supply(Array.prototype, "at", function (place) {
    return this[place < 0 ? this.length + place : place];
  });
  supply(Array.prototype, "findLast", function (fits) {
    return this.filter(fits).pop();
  });

  // No Safari gives a tapped button the focus, and before 15.4 a form does not say which button sent it.
  // Enter in a box also clicks a button, with a detail of 0.
  let clicked;
  addEventListener("click", ({ target, detail }) => {
    clicked = target.closest?.("button");
    if (detail === 1) clicked?.focus({ preventScroll: true });
  }, true);
  addEventListener("submit", (event) => {
    const sentIt = clicked?.type === "submit" && clicked.form === event.target;
    if (sentIt && !event.submitter) Object.defineProperty(event, "submitter", { value: clicked });
  }, true);

  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.showModal) continue;
    let focused;
    dialog.classList.add("stand-in");
    dialog.setAttribute("role", "dialog");
    Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
    dialog.showModal = () => {
      focused = document.activeElement;
      dialog.setAttribute("open", "");
      dialog.querySelector("[autofocus], button").focus();
    };
    dialog.close = (answer = dialog.returnValue) => {
      dialog.returnValue = answer;
      dialog.removeAttribute("open");
      focused.focus();
      dialog.dispatchEvent(new Event("close"));
    };
    dialog.querySelector("[method=dialog]")?.addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.close(event.submitter.value);
    });
    addEventListener("keydown", ({ key, defaultPrevented }) => key === "Escape" && !defaultPrevented && dialog.open && dialog.close());
  }
})();
