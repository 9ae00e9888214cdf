// A phone's photos and a scanner's files: sent one at a time, and held here until the laptop has read them.
import { show, sound, tellTheDesk } from "./telling.js";

const SILENCE_MS = 45000; // with nothing sent or heard
const DROPPED = "The director's laptop did not answer. Check the Wi-Fi, and keep this page open.";

const $ = (id) => document.getElementById(id);
const form = $("upload"), picker = form.elements.pictures, photo = $("photo").querySelector("input"), unsent = $("unsent");
const queue = [];
const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
const newTally = () => ({ files: 0, read: 0, others: 0 });
let tally = newTally();
let isSending = false;

function progress(words, share) {
  const total = tally.files + queue.length;
  $("progress").hidden = false;
  $("progress-words").textContent = total > 1 ? `File ${tally.files + 1} of ${total}. ${words}` : words;
  $("progress").firstChild.value = (tally.files + share) / total;
}

function hear(job, { page, pages, place, sheets }) {
  progress(pages > 1 ? `Read page ${page} of ${pages}.` : "Read.", page / pages);
  if (page <= job.heard) return; // It is being sent again.
  job.heard = page;
  job.isDone = page === pages;
  for (const { outcome, headline, message, waiting } of sheets) {
    if (job.isPhoto) {
      show(outcome, headline, message);
      sound(outcome);
      tellTheDesk(queue.length > 1 ? message : "", waiting); // The next photo's answer is about to cover this one.
    } else {
      const isKept = outcome === "read" || outcome === "question";
      tally[isKept ? "read" : "others"] += 1;
      tellTheDesk(place ? `${place}: ${message}` : message, isKept);
    }
  }
}

// Gives the reason why the file was not read to its end, or "". Only XMLHttpRequest tells how much has been sent.
function send(job) {
  return new Promise((done) => {
    const request = new XMLHttpRequest(), body = new FormData();
    let lines = 0, trouble = "", watch = 0;
    const alive = () => (clearTimeout(watch), (watch = setTimeout(() => request.abort(), SILENCE_MS)));
    const listen = () => {
      alive();
      if (request.status !== 200) return;
      for (const line of request.responseText.split("\n").slice(lines, -1).map((each) => JSON.parse(each))) {
        lines += 1;
        if (line.trouble) trouble = line.trouble;
        else hear(job, line);
      }
    };
    request.upload.onprogress = ({ loaded, total }) => (alive(), progress(loaded < total ? `Sending: ${Math.floor((100 * loaded) / total)}%` : "Reading…", 0));
    request.onprogress = request.onload = listen;
    request.onloadend = () => {
      clearTimeout(watch);
      const words = request.status > 200 && !request.responseText.trimStart().startsWith("<") && request.responseText;
      done(job.isDone ? "" : trouble || words || DROPPED);
    };
    request.open("POST", form.action);
    const headers = { Accept: "application/x-ndjson", "X-CSRFToken": csrfToken(), "HX-Request": "true" };
    for (const header of Object.entries(headers)) request.setRequestHeader(...header);
    body.append("pictures", job.file);
    progress("Sending…", 0);
    alive();
    request.send(body);
  });
}

async function work() {
  if (isSending) return;
  isSending = unsent.hidden = true;
  let trouble = "";
  while (queue.length && !(trouble = await send(queue[0]))) {
    queue.shift();
    tally.files += 1;
  }
  isSending = false;
  $("progress").hidden = true;
  if (trouble) {
    // It goes to the back, so that one bad file cannot hold up the rest for good.
    queue.push(queue.shift());
    unsent.firstChild.textContent = `${count(queue.length, queue.every((job) => job.isPhoto) ? "photo" : "file")} not read yet. ${trouble}`;
    unsent.hidden = false;
    return sound("refused");
  }
  const { read, others } = tally;
  if (read || others) show(others ? "question" : "read", `${count(read, "sheet")} read`, others ? `${others} more gave no new sheet: see the list.` : "");
  tally = newTally();
}

function add(files, isPhoto = false) {
  const { megabytes, files: most } = form.dataset;
  if (!files.length) return;
  if (files.length > most) return show("refused", "Too many files", `Choose up to ${most} at a time.`);
  show("", "");
  for (const file of files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))) {
    if (file.size <= megabytes * 2 ** 20) queue.push({ file, isPhoto, heard: 0 });
    else refuse(`${file.name} is larger than ${megabytes} MB. Scan fewer sheets at a time, in gray, at 200 dots an inch.`);
  }
  work();
}

function refuse(message) {
  tally.others += 1;
  tellTheDesk(message);
}

for (const input of [picker, photo]) {
  input.addEventListener("change", () => {
    add([...input.files], input === photo);
    input.value = "";
    $("scan").focus({ preventScroll: true }); // or Enter would open the picker again
  });
}
unsent.lastChild.addEventListener("click", work);
addEventListener("online", work);
addEventListener("beforeunload", (event) => queue.length && (event.preventDefault(), (event.returnValue = true)));

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), document.body.classList.add("dropping")));
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const { files, items } = event.dataTransfer, isFolder = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry()?.isDirectory);
  for (const folder of [...files].filter((_, place) => isFolder[place])) tellTheDesk(`${folder.name} is a folder. Open it, and drop the files that are in it.`);
  add([...files].filter((_, place) => !isFolder[place]));
});

picker.parentElement.className = "button picker";
$("read-files").hidden = true;
$("may-drop").hidden = false;
$("photo").hidden = Boolean(navigator.mediaDevices) && !matchMedia("(pointer: coarse)").matches;
