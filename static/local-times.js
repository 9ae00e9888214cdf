// The server knows no time zone, so each screen writes a moment by its own clock.
"use strict";
(() => {
  const dayAndTime = new Intl.DateTimeFormat([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const timeAlone = new Intl.DateTimeFormat([], { hour: "numeric", minute: "2-digit" });
  function localTimes() {
    for (const time of document.querySelectorAll("time[datetime]")) {
      const moment = new Date(time.dateTime);
      const today = moment.toDateString() === new Date().toDateString();
      time.textContent = (today ? timeAlone : dayAndTime).format(moment);
    }
  }
  localTimes();
  for (const swapped of ["htmx:afterSettle", "clock:swapped"]) document.addEventListener(swapped, localTimes);
})();
