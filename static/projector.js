// The projector: turns its own pages, and fetches itself again whenever the event has changed.
"use strict";
(() => {
  const POLL = 1000;
  const [A_PAGE, A_GLANCE] = [9000, 3500];
  const A_LAP = 18_000; // every seat shows within this, unless that would leave a page less than a glance
  const CHAMPION = 25_000;
  const body = document.body;
  const byId = (id) => document.getElementById(id);
  const PARTS = ["band", "scenes", "announcements"];
  const sent = Object.fromEntries(PARTS.map((id) => [id, byId(id).innerHTML]));
  let pages = [];
  let titles = "";
  let place = 0;
  let lasts = A_PAGE;
  let turnedAt = 0;

  // All the seats, then one page of anything else, then all the seats again.
  function layOut() {
    const now = document.querySelector("[data-clock]")?.dataset.phase === "time" ? "after" : "play";
    for (const scene of byId("scenes").children) scene.hidden = true;
    const scenes = [...byId("scenes").children].filter(({ dataset }) => ["", now].includes(dataset.when));
    const seats = scenes.filter((scene) => "seats" in scene.dataset).flatMap(pagesOf);
    const others = scenes.filter((scene) => !("seats" in scene.dataset)).flatMap(pagesOf);
    pages = others.length ? others.flatMap((other) => [...seats, other]) : seats;
    lasts = Math.max(A_GLANCE, Math.min(A_PAGE, A_LAP / (seats.length + Math.sign(others.length))));
    // A forfeit or a correction leaves the pages turning. Only something new to show starts them over.
    const before = titles;
    titles = scenes.map((scene) => scene.querySelector("h2").textContent).join();
    if (titles === before) show();
    else turnTo(0);
  }

  function show() {
    place = (place + pages.length) % pages.length;
    const { scene, lines, number } = pages[place];
    for (const each of byId("scenes").children) each.hidden = each !== scene;
    for (const line of scene.querySelectorAll(".paged > li")) line.hidden = !lines.has(line);
    scene.querySelector(".page-number").textContent = number;
  }

  function turnTo(page) {
    [place, turnedAt] = [page, performance.now()];
    show();
  }

  const isHeld = () => byId("hold").getAttribute("aria-pressed") === "true";
  function turnWhenDue() {
    const due = turnedAt + (pages[place].scene.matches(".scene-champion") ? CHAMPION : lasts);
    if (performance.now() >= due && !isHeld()) turnTo(place + 1);
  }

  let announcement = 0;
  function announce(next) {
    const all = [...byId("announcements").children];
    announcement = next;
    all.forEach((each, index) => each.classList.toggle("up", index === next % all.length));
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
    if (changed.includes("announcements")) announce(byId("announcements").children.length - 1);
    if (changed.includes("scenes")) layOut();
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
    byId("out-of-touch").hidden = misses < 2;
    setTimeout(poll, POLL);
  }

  let resting;
  function stir() {
    body.classList.remove("resting");
    clearTimeout(resting);
    resting = setTimeout(() => body.classList.toggle("resting", body.matches(".touched")), 4000);
  }

  // Only a secure page in a visible tab is given the lock, and it is lost whenever the tab is hidden.
  let lock = null;
  async function keepAwake() {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }

  byId("hold").addEventListener("click", () => byId("hold").setAttribute("aria-pressed", !isHeld()));
  byId("turn").addEventListener("click", () => turnTo(place + 1));
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  addEventListener("keydown", ({ key }) => {
    const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
    if (!step) return stir();
    body.classList.add("touched", "resting");
    turnTo(place + step);
  });
  addEventListener("click", () => body.classList.add("touched"));
  for (const stirred of ["pointermove", "click"]) addEventListener(stirred, stir);
  for (const woken of ["visibilitychange", "click"]) document.addEventListener(woken, keepAwake);
  body.addEventListener("clock:phase", layOut);
  new ResizeObserver(() => requestAnimationFrame(layOut)).observe(byId("scenes"));
  Promise.allSettled(["400", "700"].map((weight) => document.fonts.load(`${weight} 1em "Source Sans"`))).then(layOut);

  keepAwake();
  announce(0);
  layOut();
  setInterval(turnWhenDue, 100);
  setInterval(() => isHeld() || announce(announcement + 1), A_PAGE);
  setTimeout(poll, POLL);
})();
