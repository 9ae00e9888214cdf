// The laptop's camera: it watches for a sheet held still, and has it read, one picture at a time.
import { ask } from "../desk/desk.js";
import { HEIGHT, Stillness, WIDTH } from "./stillness.js";
import { show, sound, tellTheDesk } from "./telling.js";

const LOOK_MS = 100;
const RETAKES = 2; // of a sheet with an unclear mark
const REMEMBERED = "camera"; // The chosen camera's id, for as long as it is left on.
const BUSY = ["The camera is busy", "Close any other program or tab that uses it, and turn it on again."];
const TROUBLE = {
  NotAllowedError: ["The camera is blocked", "Allow it by the icon beside the page's address, and in the computer's privacy settings. Then turn it on again."],
  NotFoundError: ["No camera was found", "Plug one in and turn it on again, or use a phone or files."],
  unplugged: ["The camera stopped", "Check its plug, and turn it on again."],
};

const $ = (id) => document.getElementById(id);
const live = $("live"), video = live.querySelector("video"), cameras = $("cameras");
const canvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
const small = canvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true }), full = canvas(1, 1);
let turn = 0; // Goes up at each stop, so that a camera which opens late is closed again.
let timer = 0;
let isReading = false;
let last = []; // The sheets of the last picture that had any.
const showReady = () => show("", "Show a sheet", "Hold it close and still.");

function stop() {
  turn += 1;
  clearInterval(timer);
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.srcObject = null;
  video.hidden = $("camera-off").hidden = cameras.hidden = true;
  $("camera-on").hidden = false;
}

function fail(why) {
  stop();
  show("refused", ...(TROUBLE[why] ?? BUSY));
}

async function start(deviceId) {
  stop();
  const mine = turn;
  show("", "Starting the camera", "If the browser asks, allow it.");
  try {
    const wanted = { width: { ideal: 2560 }, height: { ideal: 1440 }, ...(deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" }) };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const [track] = stream.getTracks(), settings = track.getSettings();
    if (mine !== turn) return track.stop();
    track.onended = () => fail("unplugged");
    video.srcObject = stream;
    video.classList.toggle("mirrored", settings.facingMode !== "environment");
    video.hidden = $("camera-off").hidden = false;
    $("camera-on").hidden = true;
    localStorage.setItem(REMEMBERED, settings.deviceId ?? "");
    await Promise.all([video.play(), listCameras()]);
  } catch (error) {
    if (mine !== turn) return;
    return deviceId && /Overconstrained|NotFound/.test(error.name) ? start("") : fail(error.name);
  }
  if (mine !== turn) return;
  showReady();
  timer = setInterval(look, LOOK_MS, new Stillness());
}

async function listCameras() {
  const all = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  cameras.replaceChildren(...all.map(({ label, deviceId }, place) => new Option(label || `Camera ${place + 1}`, deviceId)));
  cameras.value = localStorage.getItem(REMEMBERED);
  cameras.hidden = all.length < 2 || video.hidden;
}

async function look(scene) {
  if (!video.videoWidth) return;
  small.imageSmoothingQuality = "medium";
  small.drawImage(video, 0, 0, WIDTH, HEIGHT);
  scene.look(small.getImageData(0, 0, WIDTH, HEIGHT).data);
  if (isReading || !scene.isDue(performance.now())) return;
  isReading = true;
  scene.take();
  const result = await read().finally(() => (isReading = false));
  scene.answered(performance.now(), result);
}

async function send(retakeOf = "") {
  Object.assign(full, { width: video.videoWidth, height: video.videoHeight }).getContext("2d").drawImage(video, 0, 0);
  const form = new FormData(), picture = await new Promise((done) => full.toBlob(done, "image/jpeg", 0.9));
  if (!picture) return { sheets: [] };
  form.append("frame", picture, "frame.jpg");
  form.append("retake_of", retakeOf);
  return ask(live.dataset.frame, form);
}

const isNews = (sheet) => !last.some(({ number, message }) => number === sheet.number && (sheet.outcome === "repeat" || (!sheet.waiting && message === sheet.message)));

// The first picture is kept whatever follows, so a sheet that is taken away too soon is not lost.
async function retake(sheets) {
  const byNumber = new Map(sheets.map((sheet) => [sheet.number, sheet]));
  for (let tries = 0; tries < RETAKES && video.srcObject; tries++) {
    const unsure = [...byNumber.values()].find((sheet) => sheet.unsure && sheet.outcome === "question");
    if (!unsure) break;
    show("", "Keep it there");
    for (const sheet of (await send(unsure.number)).sheets ?? []) {
      if (!byNumber.has(sheet.number) || /read|question/.test(sheet.outcome)) byNumber.set(sheet.number, sheet);
    }
  }
  return [...byNumber.values()];
}

async function read() {
  const answer = await send();
  if (!answer.sheets) {
    show("refused", "Not read", answer.link ? answer.refused : answer.refused.replace(/What you typed.*/, "Trying again."));
    if (answer.link) $("caught").append(" ", answer.link);
    return { tryAgain: true };
  }
  const readable = answer.sheets.filter(({ outcome }) => outcome !== "again");
  if (!readable.length) {
    const hint = answer.hint || (answer.sheets.length && "Hold it flat, in even light");
    if (video.srcObject) hint ? show("again", hint) : showReady();
    return {};
  }
  const sheets = await retake(readable), news = sheets.filter(isNews);
  last = sheets;
  for (const { message, waiting } of news) tellTheDesk(message, waiting);
  const shown = news[news.length - 1] ?? sheets[0];
  // A sheet that is still being held keeps its first answer on the screen.
  if (news.length || !$("caught").textContent.startsWith(`${shown.headline.split(":")[0]}:`)) show(shown.outcome, shown.headline);
  if (news.length) sound(shown.outcome);
  return { isNew: news.length > 0 };
}

function resume() {
  const chosen = localStorage.getItem(REMEMBERED);
  if (document.hidden || chosen === null) stop();
  else start(chosen);
}

ask(live.dataset.warm, new URLSearchParams());
live.hidden = !navigator.mediaDevices;
$("no-live").hidden = !live.hidden;
if (!live.hidden) {
  $("camera-on").addEventListener("click", () => start(""));
  $("camera-off").addEventListener("click", () => (localStorage.removeItem(REMEMBERED), stop(), show("", "")));
  cameras.addEventListener("change", () => (start(cameras.value), $("scan").focus()));
  navigator.mediaDevices.addEventListener("devicechange", listCameras);
  document.addEventListener("visibilitychange", resume);
  addEventListener("pagehide", stop);
  resume();
}
