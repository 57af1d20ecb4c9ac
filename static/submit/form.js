/** /submit: hash the chosen files, and swap in the preview that the server draws for them. */
import { onChoice } from "./choosing.js";
import { filesToSend, hashesOf } from "./package.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (element("submit-form"));
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const maxBytes = Number(form.dataset.maxBytes);

/** Steps run in turn, because each builds on the draft that the one before left. */
let steps = Promise.resolve();
let uploadFailed = false;
let sending = false;

/** @param {string} text @param {boolean} [failed] */
function say(text, failed = false) {
  element("progress").textContent = text;
  element("progress").classList.toggle("failed", failed);
}

/** @param {() => Promise<void>} step */
function queue(step) {
  steps = steps.then(async () => {
    element("preview").ariaBusy = "true";
    await step().catch((error) => say(error.message, true));
    element("preview").ariaBusy = null;
  });
}

/** The server draws each picture on request, so a preview shown at once would be blank. @param {Element} part */
function preload(part) {
  return Object.assign(new Image(), { src: part.getAttribute("data-picture") }).decode();
}

/** @param {File[]} files @param {import("./package.js").Hashes} hashes */
async function preview(files = [], hashes = {}) {
  const body = new FormData(form);
  body.set("preview", "1");
  body.delete("files");
  for (const file of files) body.append("files", file);
  for (const [name, hash] of Object.entries(hashes)) body.set(name, hash);

  const response = await fetch(form.action, { method: "POST", body }).catch(() => {
    throw new Error("The site could not be reached. Check your connection, and try again.");
  });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("preview");
  if (!fresh) throw new Error("The preview failed. Reload the page, and try again.");
  await Promise.allSettled([...fresh.querySelectorAll("[data-picture]")].map(preload));
  element("preview").replaceWith(fresh);
  if (field("draft").value) history.replaceState(null, "", `?draft=${field("draft").value}`);
}

/** @param {Promise<import("./package.js").Chosen>} chosen */
async function upload(chosen) {
  uploadFailed = true;
  const files = await filesToSend(await chosen);
  const oversized = files.find((file) => file.size > maxBytes);
  if (oversized) {
    const size = oversized.size.toLocaleString("en");
    throw new Error(
      `${oversized.name} is ${size} bytes; the limit for a package is ${form.dataset.maxSize}.`,
    );
  }
  const names = files.map((file) => file.name).join(" and ");
  say(`Checking ${names}…`);
  const [hashes, before] = [await hashesOf(files, maxBytes), field("draft").value];
  await preview(files, hashes);
  // The key changes only if the server kept something. Otherwise the earlier hashes still hold.
  uploadFailed = field("draft").value === before;
  if (!uploadFailed) for (const [name, hash] of Object.entries(hashes)) field(name).value = hash;
  say(uploadFailed ? "" : `Checked ${names}.`);
}

function refresh() {
  queue(async () => {
    if (field("draft").value && !sending) await preview();
  });
}

onChoice(field("files"), element("choose-folder"), (chosen) => queue(() => upload(chosen)));
field("preview").hidden = true;
form.classList.add("live");

form.addEventListener("change", ({ target }) => {
  if (target === field("image_model") && field("image_model").checked) {
    field("license").value = form.dataset.imageModelLicence ?? "";
    field("author").value ||= form.dataset.handle ?? "";
  }
  if (target !== field("files")) refresh();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter in a text field presses the hidden Preview button, so it never publishes by accident.
  if (event.submitter === field("preview")) return refresh();
  if (sending) return;
  sending = true;
  const failedBefore = uploadFailed && element("preview").ariaBusy !== "true";
  queue(async () => {
    // If the upload in progress failed, sending now would send the files from before it.
    sending = failedBefore || !uploadFailed;
    if (sending) form.submit();
  });
});

addEventListener("pageshow", () => {
  sending = false;
});
