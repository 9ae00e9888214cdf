// At the door: after each payment the search box is ready for the next name.
"use strict";
(() => {
  const form = document.getElementById("door-form");
  const search = document.getElementById("q");

  // The first click of a double click redraws the row, so the second could land on another payment's button.
  form.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  });
  // Nor may it take the focus back from the search box.
  form.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());

  form.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (detail.requestConfig.verb !== "post") return;
    const done = document.getElementById("done");
    document.getElementById("said").textContent = done?.textContent ?? "";
    search.focus();
    search.select();
  });
})();
