// The server knows no time zone, so each screen writes a moment by its own clock.
"use strict";
(() => {
  const dayAndTime = new Intl.DateTimeFormat([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const timeAlone = new Intl.DateTimeFormat([], { hour: "numeric", minute: "2-digit" });
  const MINUTE = 60000;
  function localTimes() {
    for (const time of document.querySelectorAll("time[datetime]")) {
      const moment = new Date(time.dateTime);
      const today = moment.toDateString() === new Date().toDateString();
      time.textContent = (today ? timeAlone : dayAndTime).format(moment);
    }
    lateStart();
  }

  // Before the first clock or sheet, only the screen can tell that the time of the first deal has passed.
  function lateStart() {
    const table = document.querySelector("table[data-begins]");
    if (!table) return;
    for (const cell of table.querySelectorAll(".late")) cell.remove();
    const late = Date.now() - new Date(table.dataset.begins);
    if (late < 5 * MINUTE || late > 6 * 60 * MINUTE) return;
    const add = (row, tag, textContent) => row.appendChild(Object.assign(document.createElement(tag), { className: "figure late", textContent }));
    add(table.rows[0], "th", "If we start now").scope = "col";
    const cells = [...table.querySelectorAll("[data-planned]")];
    for (const cell of cells) {
      const after = new Date(cell.dataset.planned) - new Date(cells[0].dataset.planned);
      add(cell.parentElement, "td", isNaN(after) ? "–" : timeAlone.format(Date.now() + after));
    }
  }
  localTimes();
  setInterval(lateStart, MINUTE / 2);
  for (const swapped of ["htmx:afterSettle", "clock:swapped"]) document.addEventListener(swapped, localTimes);
})();
