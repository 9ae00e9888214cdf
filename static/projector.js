// The projector: turns its own pages, and fetches itself again whenever the event has changed.
"use strict";
(() => {
  const POLL = 1000;
  const A_PAGE = 9000;
  const CHAMPION = 25_000;
  const body = document.body;
  const byId = (id) => document.getElementById(id);
  const PARTS = ["band", "scenes", "announcements"];
  const sent = Object.fromEntries(PARTS.map((id) => [id, byId(id).innerHTML]));
  let place = 0;
  let announcement = 0;
  let turnsAt = 0;

  // A scene's pages: as few as will hold its lines on this screen, and evenly filled.
  function pagesOf(scene) {
    const list = scene.querySelector(".paged");
    const lines = list ? [...list.children] : [];
    if (!lines.length) return [{ scene, lines, number: "" }];
    scene.hidden = lines[0].hidden = false;
    const style = getComputedStyle(list);
    const [columns, gap] = [Number(style.getPropertyValue("--columns")), parseFloat(style.rowGap)];
    const fit = Math.floor((list.clientHeight + gap) / (lines[0].getBoundingClientRect().height + gap));
    scene.hidden = true;
    const rows = Math.ceil(lines.length / (columns * Math.ceil(lines.length / (columns * Math.max(fit, 1)))));
    list.style.setProperty("--rows", rows);
    const each = rows * columns;
    const count = Math.ceil(lines.length / each);
    return Array.from({ length: count }, (_, page) => ({
      scene,
      lines: lines.slice(page * each, (page + 1) * each),
      number: count > 1 ? `Page ${page + 1} of ${count}` : "",
    }));
  }

  // A long name is made smaller, and then wrapped, but never cut short.
  function fitName(name) {
    name.style.fontSize = "";
    name.classList.remove("wrapped");
    const height = name.clientHeight * 1.1;
    for (let size = 0.95; size > 0.2; size -= 0.05) {
      if (name.scrollWidth <= name.clientWidth && name.clientHeight <= height) return;
      name.style.fontSize = `${size}em`;
      name.classList.toggle("wrapped", size < 0.68);
    }
  }

  function show() {
    const words = [...byId("announcements").children];
    words.forEach((each, index) => (each.hidden = index !== announcement % words.length));
    const now = document.querySelector("[data-clock]")?.dataset.phase === "time" ? "after" : "play";
    const scenes = [...byId("scenes").children];
    for (const scene of scenes) scene.hidden = true;
    const pages = scenes.filter(({ dataset }) => ["", now].includes(dataset.when)).flatMap(pagesOf);
    place = (place + pages.length) % pages.length;
    const { scene, lines, number } = pages[place];
    for (const line of scene.querySelectorAll(".paged > li")) line.hidden = !lines.includes(line);
    scene.querySelector(".page-number").textContent = number;
    scene.hidden = false;
    scene.querySelectorAll("li:not([hidden]) .name").forEach(fitName);
    return scene;
  }

  function turnTo(page) {
    place = page;
    turnsAt = performance.now() + (show().matches(".scene-champion") ? CHAMPION : A_PAGE);
  }

  function turnWhenDue() {
    if (performance.now() < turnsAt || byId("hold").ariaPressed === "true") return;
    announcement += 1;
    turnTo(place + 1);
  }

  async function ask(url) {
    const answer = await fetch(url, { cache: "no-store", credentials: "omit", signal: AbortSignal.timeout(6000) });
    if (!answer.ok) throw new Error(answer.statusText);
    return answer.text();
  }

  // Only a part that differs is replaced, so that a sheet entered at the desk does not turn the pages back.
  function takeIn(html) {
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const changed = PARTS.filter((id) => fresh.getElementById(id).innerHTML !== sent[id]);
    for (const id of changed) byId(id).innerHTML = sent[id] = fresh.getElementById(id).innerHTML;
    body.dataset.revision = fresh.body.dataset.revision;
    document.dispatchEvent(new Event("clock:swapped"));
    if (changed.includes("announcements")) announcement = Math.max(byId("announcements").children.length - 1, 0);
    if (changed.includes("scenes")) turnTo(0);
    else show();
  }

  let misses = 0;
  async function poll() {
    try {
      const revision = await ask(body.dataset.pulse);
      // After a break the server may be another one, restored from a backup, with the same count.
      if (misses || revision !== body.dataset.revision) takeIn(await ask(location.pathname));
      misses = 0;
    } catch {
      misses += 1;
    }
    if (byId("out-of-touch").hidden !== misses < 2) {
      byId("out-of-touch").hidden = misses < 2;
      show(); // The warning takes room from the list.
    }
    setTimeout(poll, POLL);
  }

  let resting;
  function stir() {
    body.classList.remove("resting");
    clearTimeout(resting);
    resting = setTimeout(() => body.classList.toggle("resting", body.matches(".touched")), 4000);
  }

  const keepAwake = () => navigator.wakeLock?.request().catch(() => {});
  byId("hold").addEventListener("click", ({ target }) => (target.ariaPressed = target.ariaPressed !== "true"));
  byId("turn").addEventListener("click", () => turnTo(place + 1));
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  addEventListener("keydown", ({ key }) => {
    const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
    if (step) turnTo(place + step);
  });
  addEventListener("click", () => body.classList.add("touched"));
  for (const stirred of ["pointermove", "click"]) addEventListener(stirred, stir);
  document.addEventListener("visibilitychange", keepAwake);
  body.addEventListener("clock:phase", show);
  new ResizeObserver(() => requestAnimationFrame(show)).observe(byId("scenes"));
  document.fonts.addEventListener("loadingdone", show);

  keepAwake();
  turnTo(0);
  setInterval(turnWhenDue, 250);
  setTimeout(poll, POLL);
})();
