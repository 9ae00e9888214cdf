// Each of the referee's links names every tap before it, so a tap made on a slow network waits for the page that follows the last.
"use strict";
(() => {
  const TAPPABLE = "#referee a[href]";
  const RETRY = 500;
  const waiting = []; // the first is on its way
  let sent = null;
  let replaying = false;
  let pressed = false;
  let lifting;

  const nameOf = (link) => link.id || link.textContent;
  const linkNamed = (name) => [...document.querySelectorAll(TAPPABLE)].find((link) => nameOf(link) === name);

  // A tap that the new page has no place for, such as a card's second, means nothing.
  function sendNext() {
    while (waiting.length && !linkNamed(waiting[0])) waiting.shift();
    for (const name of waiting) linkNamed(name)?.classList.add("tapped");
    if (!waiting.length) return;
    sent = linkNamed(waiting[0]);
    replaying = true;
    sent.click();
    replaying = false;
  }

  function queue(event) {
    if (replaying) return;
    pressed = false;
    const link = event.target.closest(TAPPABLE);
    if (!link || link.closest("[hx-boost=false]") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    link.classList.add("tapped");
    if (waiting.push(nameOf(link)) === 1) sendNext();
  }
  document.addEventListener("click", queue, true);

  // A card that is redrawn under a finger gets no click, so that answer is passed over and asked for again.
  document.addEventListener("pointerdown", ({ target }) => {
    clearTimeout(lifting);
    pressed = Boolean(target.closest(TAPPABLE));
  });
  for (const lifted of ["pointerup", "pointercancel"]) {
    document.addEventListener(lifted, () => (lifting = setTimeout(() => (pressed = false), 350)));
  }
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (sent && pressed) detail.shouldSwap = false;
  });

  document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (!sent) return;
    const [isTaken, isRefused] = [!sent.isConnected, xhr.status >= 400 && xhr.status !== 503];
    sent = null;
    if (isRefused) {
      for (const name of waiting.splice(0)) linkNamed(name)?.classList.remove("tapped");
    } else if (isTaken) {
      waiting.shift();
      sendNext();
    } else {
      setTimeout(sendNext, RETRY);
    }
  });
})();
