// Decides when a camera's picture is worth reading: it is held still, and is not what was read last.
export const WIDTH = 320, HEIGHT = 240;
const CELL = 8; // Motion is measured on squares of this size, which a trembling hand hardly changes.
const STILL = 6, MOVED = 14; // Mean change of those squares between two looks, in grays out of 255.
const STILL_LOOKS = 2, SHAKY_LOOKS = 15; // A hand that never gets still is tried all the same.
const NEW_GRAY = 40, NEW_PIXELS = 8; // About one filled circle.
const PAUSE_MS = 400, LONGEST_PAUSE_MS = 2000;

// Every picture is brought to one brightness, so a camera's drifting exposure is no change.
function grays(rgba) {
  const fine = new Float32Array(WIDTH * HEIGHT), coarse = new Float32Array(fine.length / CELL ** 2);
  let sum = 0;
  for (let at = 0; at < fine.length; at++) sum += fine[at] = rgba[4 * at + 1];
  const gain = 128 / Math.max(sum / fine.length, 40);
  for (let at = 0; at < fine.length; at++) {
    fine[at] *= gain;
    coarse[Math.floor(at / WIDTH / CELL) * (WIDTH / CELL) + Math.floor((at % WIDTH) / CELL)] += fine[at] / CELL ** 2;
  }
  return { fine, coarse };
}

const motion = (one, other) => one.coarse.reduce((sum, gray, at) => sum + Math.abs(gray - other.coarse[at]), 0) / one.coarse.length;

// Whether `one` has pixels like none at or beside the same place in `other`.
function hasNew({ fine: one }, { fine: other }) {
  let count = 0;
  for (let at = WIDTH + 1; at < one.length - WIDTH - 1 && count < NEW_PIXELS; at++) {
    if (Math.abs(one[at] - other[at]) <= NEW_GRAY) continue;
    const near = [-WIDTH, 0, WIDTH].flatMap((row) => [other[at + row - 1], other[at + row], other[at + row + 1]]);
    if (one[at] < Math.min(...near) - NEW_GRAY || one[at] > Math.max(...near) + NEW_GRAY) count++;
  }
  return count >= NEW_PIXELS;
}

export class Stillness {
  constructor() {
    Object.assign(this, { now: null, sent: null, still: 0, calm: 0, hasMoved: false, inVain: 0, notBefore: 0 });
  }

  look(rgba) {
    const before = this.now;
    this.now = grays(rgba);
    const change = before ? motion(this.now, before) : Infinity;
    this.still = change < STILL ? this.still + 1 : 0;
    this.calm = change < MOVED ? this.calm + 1 : 0;
    // The next sheet may differ by a few pencil marks, but it was moved to get there.
    if (change >= MOVED) Object.assign(this, { hasMoved: true, inVain: 0, notBefore: 0 });
  }

  isDue(time) {
    if ((this.still < STILL_LOOKS && this.calm < SHAKY_LOOKS) || time < this.notBefore) return false;
    return !this.sent || this.hasMoved || hasNew(this.now, this.sent) || hasNew(this.sent, this.now);
  }

  take() {
    Object.assign(this, { sent: this.now, hasMoved: false, calm: 0 });
  }

  // Each picture that brings nothing puts off the next for longer. The first is tried twice, as focus takes a moment.
  answered(time, { isNew, tryAgain }) {
    if (tryAgain || (!isNew && !this.inVain)) this.sent = null;
    this.inVain = isNew ? 1 : this.inVain + 1;
    this.notBefore = isNew || this.hasMoved ? 0 : time + Math.min(PAUSE_MS * this.inVain, LONGEST_PAUSE_MS);
  }
}
