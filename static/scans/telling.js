// How the ways in say what became of a picture: at a glance, by ear, and to the camera desk.
const caught = document.getElementById("caught");
const NOTES = { read: [880, 1320], question: [880, 660], repeat: [660], refused: [330, 220], again: [330, 220] };
let speaker;

export function show(outcome, headline, more = "") {
  if (caught.dataset.outcome === outcome && caught.textContent === headline + more) return;
  caught.dataset.outcome = outcome;
  caught.replaceChildren(...(headline ? [Object.assign(document.createElement("b"), { textContent: headline }), more] : []));
}

// A browser plays nothing until the page has been touched, and notes that waited would then all sound at once.
for (const touch of ["click", "keydown"]) addEventListener(touch, () => (speaker ??= new AudioContext()).resume());

export function sound(outcome) {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") return;
  NOTES[outcome].forEach((frequency, place) => {
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency }), start = speaker.currentTime + 0.09 * place;
    tone.connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 0.08);
  });
}

export function tellTheDesk(message, waiting = false) {
  document.body.dispatchEvent(new CustomEvent("scan-arrived", { detail: { message, waiting } }));
}
