// The new event's form: today's date by the browser's calendar, and fields and folds that stay as the director left them.
"use strict";
(() => {
  const day = document.querySelector("[data-today]");
  if (day && day.value === day.defaultValue) {
    const now = new Date();
    day.value = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }
  // Choosing a format or a setup file leads away and back to a new form. What was said of the day comes along.
  const ofTheDay = () => [...document.querySelectorAll(".name-and-date input, #fold-place :is(input, select)")];
  const held = (box) => (box.type === "checkbox" ? "checked" : "value");
  const kept = JSON.parse(sessionStorage.getItem("new event")) ?? {};
  sessionStorage.removeItem("new event");
  for (const box of ofTheDay()) if (box.name in kept) box[held(box)] = kept[box.name];
  if (kept.season || kept.signup_open) document.getElementById("fold-place").open = true;
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#new-event a")) return;
    sessionStorage.setItem("new event", JSON.stringify(Object.fromEntries(ofTheDay().map((box) => [box.name, box[held(box)]]))));
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.opened = [...document.querySelectorAll("#new-event details[open]")].map((fold) => fold.id).join(" ");
  });
  // The browser cannot point at a field that is folded away.
  document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
})();
