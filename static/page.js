// What every page shares: the pulse, trouble with the connection, local times, and busy buttons.
"use strict";

// Each sign-in changes the token, perhaps in another tab, so it is read at the moment of sending.
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

(() => {
  const body = document.body;
  const trouble = document.getElementById("trouble");
  const OUT_OF_TOUCH = "Out of touch with the director's laptop. Trying again. What you typed is still here.";
  const NOT_SAVED = "You are signed in again. What you did here while signed out was not saved: do it again.";

  function showTrouble(words, signIn) {
    if (!trouble) return;
    trouble.textContent = words;
    if (signIn) trouble.append(" ", Object.assign(document.createElement("a"), { href: signIn, target: "_blank", textContent: "Sign in" }));
    trouble.hidden = !words;
  }

  // A part of a page with hx-trigger="changed from:body" is fetched again whenever the event has changed.
  async function pulse() {
    try {
      const answer = await fetch(body.dataset.pulse, { cache: "no-store", signal: AbortSignal.timeout(8000) });
      if (!answer.ok) throw new Error(answer.statusText);
      const revision = await answer.text();
      if (trouble?.textContent === OUT_OF_TOUCH) showTrouble("");
      if (revision !== body.dataset.revision) {
        body.dataset.revision = revision;
        body.dispatchEvent(new Event("changed"));
      }
    } catch {
      showTrouble(OUT_OF_TOUCH);
    }
    setTimeout(pulse, 2000);
  }
  if (body.dataset.pulse) setTimeout(pulse, 2000);

  function freshenTokens() {
    for (const field of document.getElementsByName("csrfmiddlewaretoken")) field.value = csrfToken() || field.value;
  }
  for (const sending of ["submit", "htmx:confirm"]) addEventListener(sending, freshenTokens, true);

  body.addEventListener("htmx:sendError", () => {
    body.dataset.revision = "";
    showTrouble(OUT_OF_TOUCH);
  });
  // While this page is signed out it asks again at each pulse, and so learns of a sign-in in another tab.
  let onceSignedIn = null;
  body.addEventListener("htmx:responseError", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status === 401) {
      body.dataset.revision = "";
      onceSignedIn = requestConfig.verb === "post" ? NOT_SAVED : (onceSignedIn ?? "");
    }
    const plain = !xhr.responseText.trimStart().startsWith("<") && xhr.responseText;
    showTrouble(plain || "That did not go through. What you typed is still here: try again.", xhr.getResponseHeader("X-Sign-In"));
  });
  body.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!detail.successful) return;
    if (detail.requestConfig.verb === "post") showTrouble("");
    else if (onceSignedIn !== null) showTrouble(onceSignedIn);
    onceSignedIn = null;
  });

  // A part that is redrawn takes the focus with it, unless that had an id. It goes back to the same control,
  // and only to the very same: a key pressed a moment later must not act on another table.
  const likeness = (each) => [each.tagName, each.name, each.getAttribute("href"), each.value, each.ariaLabel ?? each.textContent].join();
  const alike = (one) => [...document.getElementsByTagName(one.tagName)].filter((each) => likeness(each) === likeness(one));
  let focused;
  body.addEventListener("htmx:beforeSwap", () => {
    const { activeElement } = document;
    focused = activeElement === body ? null : { was: activeElement, twins: alike(activeElement) };
  });
  body.addEventListener("htmx:afterSwap", () => {
    if (!focused || focused.was.isConnected || document.activeElement !== body) return;
    const twins = alike(focused.was);
    if (twins.length === focused.twins.length) twins[focused.twins.indexOf(focused.was)].focus({ preventScroll: true });
  });

  // A tree wider than the screen opens at the first round in play, and stays where it was put when it is redrawn.
  const trees = () => [...document.querySelectorAll(".tree-frame")];
  for (const tree of trees()) {
    const lefts = [...tree.querySelectorAll(".in-play")].map((match) => match.getBoundingClientRect().left);
    if (lefts.length) tree.scrollLeft = Math.min(...lefts) - tree.getBoundingClientRect().left - 24;
  }
  let scrolled = [];
  body.addEventListener("htmx:beforeSwap", () => (scrolled = trees().map((tree) => tree.scrollLeft)));
  body.addEventListener("htmx:afterSwap", () => trees().forEach((tree, index) => (tree.scrollLeft = scrolled[index] ?? 0)));

  // A form that comes back with a problem may be far down the page.
  if (!document.querySelector("[autofocus]")) document.querySelector("[aria-invalid=true]")?.focus();

  // A button that changes something shows that it is working, and a second click does nothing.
  // The wait ends by itself, as a form may answer with a download and leave the page where it is.
  document.addEventListener("submit", (event) => {
    const { submitter, target: form } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post" || !submitter) return; // A field may be named "method".
    const question = submitter.dataset.confirm;
    if (submitter.hasAttribute("aria-busy") || (question && !confirm(question))) return event.preventDefault();
    submitter.setAttribute("aria-busy", "true");
    setTimeout(() => submitter.removeAttribute("aria-busy"), 15000);
  });
  addEventListener("pageshow", () => {
    for (const button of document.querySelectorAll("button[aria-busy]")) button.removeAttribute("aria-busy");
  });
})();
