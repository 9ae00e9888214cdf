// A level that is made a knockout is played to its final, unless the director types its rounds.
"use strict";
document.addEventListener("change", ({ target }) => {
  const rounds = target.closest(".levels tr")?.querySelector("[name$=round_count]:enabled");
  if (rounds && target.matches("select") && target.value === "knockout" && rounds.value === rounds.defaultValue) rounds.value = "all";
});
