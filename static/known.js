// Offers the players already known as a name is typed. Nothing is taken unless it is chosen.
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

for (const input of document.querySelectorAll("input[data-known]")) {
  const list = make("ul", { id: `${input.id}_known`, className: "known", hidden: true });
  const said = make("p", { className: "help" });
  const [field] = input.form.querySelectorAll(`[name="${input.name}_is"]`);
  let offers = [];
  let active = -1;
  let asking;

  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", "Players already known");
  said.setAttribute("role", "status");
  const roles = { role: "combobox", "aria-autocomplete": "list", "aria-expanded": "false", "aria-controls": list.id };
  for (const [name, value] of Object.entries(roles)) input.setAttribute(name, value);
  input.after(list, said);

  function point(index) {
    active = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === index));
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", list.children[index].id);
    list.children[index].scrollIntoView({ block: "nearest" });
  }

  function show(found) {
    asking?.abort();
    offers = found;
    list.replaceChildren(...offers.map(([name, about], at) => {
      const option = make("li", { id: `${list.id}_${at}`, onclick: () => choose(at) });
      option.setAttribute("role", "option");
      option.append(make("b", { textContent: name }), " ", make("small", { textContent: about }));
      return option;
    }));
    list.hidden = !offers.length;
    input.setAttribute("aria-expanded", !list.hidden);
    point(-1);
  }

  function choose(index) {
    const [name, about, answer] = offers[index];
    input.value = name;
    // If the page is asking who this is, the choice answers it.
    if (field.type === "radio") {
      field.closest("fieldset").hidden = true;
      field.checked = true;
    }
    field.value = answer;
    said.textContent = about[0].toUpperCase() + about.slice(1);
    show([]);
  }

  async function ask() {
    asking?.abort();
    asking = new AbortController();
    try {
      const answer = await fetch(`${input.dataset.known}?name=${encodeURIComponent(input.value)}`, { signal: asking.signal });
      const found = (await answer.json()).offers;
      if (document.activeElement === input) show(found);
    } catch {
      // The name can be typed in full without them.
    }
  }

  input.addEventListener("input", () => {
    said.textContent = "";
    if (field.type === "hidden") field.value = "";
    point(-1);
    if (input.value.trim().length > 1) ask();
    else show([]);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (list.hidden) ask();
      else point((Math.max(active, step < 0 ? 0 : -1) + step + offers.length) % offers.length);
    } else if (event.key === "Escape") show([]);
    else if (active >= 0 && ["Enter", "Tab"].includes(event.key)) {
      if (event.key === "Enter") event.preventDefault();
      choose(active);
    }
  });
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault());
}
