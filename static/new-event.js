// The new event's form: today's date by the browser's calendar, and folds that stay as the director left them.
"use strict";
(() => {
  const day = document.querySelector("[data-today]");
  if (day && day.value === day.defaultValue) {
    const now = new Date();
    day.value = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.opened = [...document.querySelectorAll("#new-event details[open]")].map((fold) => fold.id).join(" ");
  });
  // The browser cannot point at a field that is folded away.
  document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
})();
