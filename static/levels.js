// A level whose format has an end of its own is played to it, unless the director has typed its rounds.
"use strict";
document.addEventListener("change", ({ target }) => {
  const rounds = target.closest(".levels tr")?.querySelector("[name$=round_count]:enabled");
  const isPlayedOut = target.value && target.dataset.playedOut?.split(" ").includes(target.value);
  if (rounds && isPlayedOut && rounds.value === rounds.defaultValue) rounds.value = "all";
});
