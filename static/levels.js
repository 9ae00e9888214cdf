// A level that is made a knockout is played to its final, unless the director types its rounds.
// Rounds that are enough for that stay, since two teams and three rounds may be meant as a best of 3.
"use strict";
document.addEventListener("change", ({ target }) => {
  const row = target.closest(".levels tr");
  const rounds = row?.querySelector("[name$=round_count]:enabled");
  if (!rounds || !target.matches("select") || target.value !== "knockout") return;
  const areEnough = 2 ** rounds.value >= parseInt(row.querySelector("[name$=size]")?.value);
  if (rounds.value === rounds.defaultValue && !areEnough) rounds.value = "all";
});
