// A form of rules follows what is chosen in it. The laptop draws the page afresh, and from that page are taken only
// what is hidden, what is wrong and what is said: no field is replaced, so the focus and all that is typed stay.
"use strict";
(() => {
  let timer;
  let asked = 0;

  function follow(mine, fresh) {
    mine.hidden = fresh.hidden;
    if (fresh.matches("[data-words]") && mine.innerHTML !== fresh.innerHTML) mine.innerHTML = fresh.innerHTML;
    if (fresh.matches("[data-follows]")) mine.checked = fresh.checked;
    if (fresh.matches("[data-rule] :is(input, select)")) {
      for (const name of ["aria-invalid", "aria-describedby"]) {
        if (fresh.hasAttribute(name)) mine.setAttribute(name, fresh.getAttribute(name));
        else mine.removeAttribute(name);
      }
    }
    const [was, now] = [mine, fresh].map((each) => each.matches("[data-rule]") && each.querySelector(".problem"));
    if (was?.textContent === now?.textContent) return;
    was?.remove();
    if (now) mine.querySelector(".field").append(now.cloneNode(true));
  }

  async function ask(form) {
    const body = new URLSearchParams(new FormData(form));
    body.set("csrfmiddlewaretoken", csrfToken());
    body.set("changed", "rules");
    const turn = ++asked;
    // With no answer the form stays as it is. It is checked again when it is sent.
    const text = await fetch(form.action, { method: "POST", body }).then((answer) => answer.text()).catch(() => "");
    if (turn !== asked || !form.isConnected) return;
    for (const fresh of new DOMParser().parseFromString(text, "text/html").querySelectorAll(`#${form.id} [id]`)) {
      const mine = document.getElementById(fresh.id);
      if (mine) follow(mine, fresh);
    }
  }

  // In a list of steps, choosing what another step has makes the two change places, so that nothing drops out.
  function tradePlaces(chosen) {
    const steps = [...(chosen.closest("[data-rule]")?.querySelectorAll("select") ?? [])];
    const was = chosen.dataset.was ?? chosen.querySelector("[selected]")?.value;
    const twin = steps.find((step) => step !== chosen && step.value === chosen.value);
    if (twin && chosen.value && was) twin.value = was;
    for (const step of steps) step.dataset.was = step.value;
  }

  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-live]");
    if (!form || !/^(rule-|level\d|season$)/.test(target.name)) return;
    if (target.matches("select")) tradePlaces(target);
    clearTimeout(timer);
    timer = setTimeout(() => ask(form), target.type === "text" ? 400 : 50);
  });
})();
