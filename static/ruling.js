// The ruling form: searches the techs, and asks only what the chosen tech needs.
import { hits, stemsOf } from "./search.js";
(() => {
  const form = document.getElementById("ruling");
  const search = document.getElementById("search");
  const another = document.getElementById("another-tech");
  const choices = [...form.querySelectorAll("[data-words]")];
  const chosen = () => form.querySelector("[name=tech]:checked");
  let choosing = !chosen();

  const vocabulary = JSON.parse(document.getElementById("vocabulary").textContent);
  const wanted = () => stemsOf(search.value, vocabulary);
  const found = (choice) => hits(wanted(), choice.dataset.words.split(" "));

  // The techs with every word; failing that, those with the most of them.
  const fits = (choice) => found(choice) === Math.max(Math.min(wanted().length, 1), ...choices.map(found));

  function show() {
    const tech = chosen();
    for (const choice of choices) choice.hidden = !choice.contains(tech) && !(choosing && fits(choice));
    document.getElementById("searching").hidden = !choosing;
    document.getElementById("no-match").hidden = !choosing || choices.some(fits);
    another.hidden = choosing;
    const kinds = tech?.dataset.kind.split(" ") ?? [];
    for (const part of form.querySelectorAll("[data-for]")) {
      part.hidden = !kinds.some((kind) => part.dataset.for.split(" ").includes(kind));
    }
    for (const earlier of form.querySelectorAll("[data-earlier]")) {
      earlier.classList.toggle("again", earlier.dataset.earlier === tech?.value);
    }
  }

  function settle(tech) {
    tech.checked = true;
    choosing = false;
    show();
    tech.focus();
    tech.closest("fieldset").scrollIntoView();
  }

  form.addEventListener("input", show);
  for (const choice of choices) {
    // A tap closes the list. The arrow keys, which also count as clicks, go on moving through it.
    choice.addEventListener("click", ({ detail }) => detail && setTimeout(settle, 0, choice.control));
  }
  search.closest("fieldset").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target === another) return;
    event.preventDefault();
    const tech = event.target === search ? choices.find(fits)?.control : event.target;
    if (!tech) return;
    settle(tech);
    form.dispatchEvent(new Event("input"));
  });
  another.addEventListener("click", () => {
    choosing = true;
    search.value = "";
    show();
    search.focus();
  });
  show();
})();
