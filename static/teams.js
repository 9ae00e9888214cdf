// Finds a team by any name or its number as the director types, and checks it in on Enter.
import { teamMatches } from "./search.js";
(() => {
  const find = document.getElementById("find");
  const found = document.getElementById("found");
  const roll = document.getElementById("roll");
  if (!find) return;
  const hint = found.textContent;
  const { noun, it } = find.dataset;

  function matches(row) {
    const [number, team, club] = [...row.cells].map((cell) => cell.textContent.trim());
    return teamMatches(find.value, number, `${team} ${club}`);
  }

  function filter() {
    const rows = [...roll.querySelectorAll("tbody tr")];
    for (const row of rows) row.hidden = !matches(row);
    return find.value.trim() ? rows.filter((row) => !row.hidden) : null;
  }

  find.addEventListener("input", () => {
    const rows = filter();
    if (!rows) found.textContent = hint;
    else if (rows.length !== 1) found.textContent = `${rows.length || "No"} ${noun}s match.`;
    else found.textContent = `One ${noun} matches.${rows[0].querySelector(".arrive") ? ` Enter checks ${it} in.` : ""}`;
  });

  find.addEventListener("keydown", (event) => {
    const rows = event.key === "Enter" && filter();
    if (rows?.length !== 1) return;
    find.select(); // The next name replaces this one, or 3 and then 4 would check in team 34.
    const button = rows[0].querySelector(".arrive");
    if (!button) {
      const why = rows[0].querySelector(".undo") ? "is already checked in" : "has left";
      found.textContent = `#${rows[0].cells[0].textContent.trim()} ${rows[0].querySelector("a").textContent} ${why}.`;
      return;
    }
    const team = `#${button.value} ${rows[0].querySelector("a").textContent}`;
    found.textContent = `Checking in ${team}…`;
    button.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
      if (detail.xhr.status === 200 && found.textContent === `Checking in ${team}…`) found.textContent = `Checked in ${team}.`;
    });
    button.click();
  });

  // The list that comes back is up to date, so the pulse need not fetch it again under the director's finger.
  roll.addEventListener("htmx:afterSwap", () => {
    document.body.dataset.revision = roll.querySelector("[data-revision]").dataset.revision;
    filter();
  });
})();
