// Counts down every [data-clock] on the page by the server's time, and calls halfway and time.
"use strict";
(() => {
  const TIME_URL = document.currentScript.dataset.time;
  const WORDS = {
    waiting: "Not started",
    running: "",
    halfway: "Halfway",
    paused: "Paused",
    time: "Time.\nFinish this hand.\nDeal no other.",
    ended: "The round is over",
  };
  const HALFWAY_SHOWS = 45_000;
  const SYNC_EVERY = 30_000;

  // The server's time is this page's steady timer plus an offset. This device's own clock is only watched
  // for a jump, since the steady timer may stand still while the device sleeps.
  let offset = null;
  let nextSync = 0;
  let syncing = false;
  let last = { steady: performance.now(), wall: Date.now() };

  async function sync() {
    syncing = true;
    let wait = 2000;
    try {
      const asked = performance.now();
      const answer = await fetch(TIME_URL, { cache: "no-store", signal: AbortSignal.timeout(5000) });
      const now = Number(await answer.text());
      const answered = performance.now();
      if (answer.ok && now) {
        // The server read its clock between the asking and the answer. A slow answer moves ours no more than it must.
        const [least, most] = [now - answered, now - asked];
        const quick = most - least < 500;
        offset = quick ? (least + most) / 2 : Math.min(Math.max(offset ?? least, least), most);
        if (quick) wait = SYNC_EVERY;
      }
    } catch {
      // Out of touch: the countdown runs on by itself.
    }
    nextSync = performance.now() + wait;
    syncing = false;
    tick();
  }

  function keepTime() {
    const now = { steady: performance.now(), wall: Date.now() };
    const jump = now.wall - last.wall - (now.steady - last.steady);
    if (jump > 1000 && offset !== null) offset += jump;
    if (Math.abs(jump) > 1000) nextSync = 0;
    last = now;
    if (!syncing && now.steady >= nextSync) sync();
  }

  function serverNow(stamped) {
    offset ??= Number(stamped) - performance.now();
    return performance.now() + offset;
  }

  const face = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function phaseOf(state, left, halfway) {
    if (state === "waiting" || state === "ended") return state;
    if (left <= 0) return "time";
    if (state === "paused") return state;
    return left <= halfway && left > halfway - HALFWAY_SHOWS ? "halfway" : "running";
  }

  function timeLeft({ state, now, left }) {
    const gone = state === "running" ? Math.max(0, serverNow(now) - now) : 0;
    return state === "ended" ? 0 : left - gone;
  }

  // Each clock's phase is kept by its key, so that a face swapped in anew does not ring again.
  const phases = new Map();
  function show(clock) {
    const { clock: key, state, halfway, table } = clock.dataset;
    const left = timeLeft(clock.dataset);
    const phase = phaseOf(state, left, Number(halfway));
    write(clock.querySelector(".clock-time"), face(Math.max(0, Math.ceil(left / 1000))));
    write(clock.querySelector(".clock-words"), WORDS[phase]);
    if (clock.dataset.phase !== phase) clock.dataset.phase = phase;
    const before = phases.get(key);
    phases.set(key, phase);
    const crossed = phase === "halfway" ? before === "running" : ["running", "halfway"].includes(before);
    const whose = table ? `Table ${table}. ` : "";
    if (crossed && (phase === "halfway" || phase === "time")) announce(phase, whose + WORDS[phase]);
    if (before && before !== phase) document.body.dispatchEvent(new Event("clock:phase"));
  }

  // A director's queue rings once for each call that joins it.
  let knownCalls = null;
  function ringForCalls() {
    const calls = [...document.querySelectorAll("[data-queued-call]")];
    const joined = knownCalls && calls.find((call) => !knownCalls.includes(call.dataset.queuedCall));
    knownCalls = calls.map((call) => call.dataset.queuedCall);
    if (!joined) return;
    announce("call", `${joined.querySelector("h2").textContent} is calling.`);
    if (wanted.bell && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }

  function tick() {
    keepTime();
    document.querySelectorAll("[data-clock]").forEach(show);
    for (const extra of document.querySelectorAll("[data-extra]")) {
      write(extra, face(Math.max(0, Math.ceil(Math.min(extra.dataset.extra, timeLeft(extra.dataset)) / 1000))));
    }
    for (const game of document.querySelectorAll("[data-countdown]")) {
      const left = Math.ceil(timeLeft(game.dataset) / 1000);
      write(game, left > 0 ? face(left) : "Time");
      game.toggleAttribute("data-up", left <= 0);
    }
    ringForCalls();
    for (const wait of document.querySelectorAll("[data-since]")) {
      const waited = serverNow(wait.dataset.now) - wait.dataset.since;
      write(wait, face(Math.max(0, Math.floor(waited / 1000))));
    }
  }

  // The bell and the voice
  const CHIMES = { halfway: [660, 880], time: [880, 660, 523, 880, 660, 523], call: [988, 988] };
  const switches = document.querySelector("[data-clock-sound]");
  const wanted = { bell: false, voice: false };
  let audio = null;

  function chime(pitches) {
    pitches.forEach((pitch, place) => {
      const at = audio.currentTime + place * 0.4;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
      const loudness = new GainNode(audio, { gain: 0 });
      loudness.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.6, at + 0.01);
      loudness.gain.exponentialRampToValueAtTime(0.001, at + 1.4);
      tone.connect(loudness).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 1.4);
    });
  }

  function say(words) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: "en-US" }));
  }

  // A sound asked of a silenced browser would come out late, at its first click.
  function announce(what, words) {
    if (audio?.state !== "running") return;
    if (wanted.bell) chime(CHIMES[what]);
    if (wanted.voice) setTimeout(say, wanted.bell ? CHIMES[what].length * 400 + 300 : 0, words);
  }

  function showSwitches() {
    for (const button of switches.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", wanted[button.name]);
      write(button.querySelector("span"), wanted[button.name] ? "on" : "off");
    }
    const heard = (wanted.bell || wanted.voice) && audio?.state === "running";
    switches.querySelector(".clock-silent").hidden = heard;
    switches.toggleAttribute("data-heard", heard);
  }

  function wakeSound() {
    // Otherwise an iPhone's silent switch mutes the bell.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    audio ??= Object.assign(new AudioContext(), { onstatechange: showSwitches });
    audio.resume();
  }

  if (switches) {
    const KEPT = `sound ${location.pathname}`;
    Object.assign(wanted, JSON.parse(sessionStorage.getItem(KEPT)));
    switches.querySelector("[name=voice]").hidden = !("speechSynthesis" in window);
    // A browser may allow sound at once on a page reached by a click. Otherwise any click wakes it.
    if (wanted.bell || wanted.voice) wakeSound();
    document.addEventListener("click", ({ target }) => {
      const name = target.closest("[data-clock-sound] button")?.name;
      const onlyAsleep = wanted[name] && audio?.state !== "running";
      if (name && !onlyAsleep) wanted[name] = !wanted[name];
      if (wanted.bell || wanted.voice) wakeSound();
      if (name === "bell" && wanted.bell) chime([880]);
      if (name === "voice" && wanted.voice) say("The voice is on.");
      sessionStorage.setItem(KEPT, JSON.stringify(wanted));
      showSwitches();
    });
    // A phone stops the sound while it is locked, and does not always start it again.
    document.addEventListener("visibilitychange", () => !document.hidden && audio?.resume());
    showSwitches();
  }

  for (const woken of ["visibilitychange", "online"]) addEventListener(woken, () => (nextSync = 0));
  for (const swapped of ["htmx:afterSwap", "clock:swapped"]) document.addEventListener(swapped, tick);
  setInterval(tick, 200);
  tick();
})();
