/** /submit: hash the chosen files, and swap in the preview that the server draws for them. */
import { gettext, listOf, number } from "../js/i18n.js";
import { onChoice } from "./choosing.js";
import { forgetPet, keptPet } from "./kept-pet.js";
import { filesToSend, hashesOf } from "./package.js";
import { watchPresets } from "./presets.js";

const RETRY_MS = 4000;
const UNREACHABLE = gettext("The site could not be reached. Trying again…");

class Unreachable extends Error {
  message = UNREACHABLE;
}

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (element("submit-form"));
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const maxBytes = Number(form.dataset.maxBytes);

/** Steps run in turn, because each builds on the draft that the one before left. */
let steps = Promise.resolve();
let uploadFailed = false;
let sending = false;
/** @type {File[]} chosen while the site could not be reached */
let undelivered = [];
let retry = 0;
/** Whether the draft was made from the pet that was dropped for practice. */
let isDropped = false;

const updatePresets = watchPresets(
  form,
  (name) => element("preview").getAttribute(`data-stated-${name}`) ?? "",
);

/** @param {string} text @param {boolean} [failed] */
function say(text, failed = false) {
  element("progress").textContent = text;
  element("progress").classList.toggle("failed", failed);
}

/** @param {() => Promise<void>} step */
function queue(step) {
  steps = steps.then(async () => {
    element("preview").ariaBusy = "true";
    await step().catch((error) => {
      say(error.message, true);
      if (!(error instanceof Unreachable)) return;
      clearTimeout(retry);
      retry = window.setTimeout(refresh, RETRY_MS);
    });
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

  const response = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (!response || response.status >= 502) throw new Unreachable();
  // The session has ended. The server has kept what was sent, and this address now leads to signing in.
  if (response.type === "opaqueredirect") return location.assign(form.action);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("preview");
  if (!fresh) throw new Error(gettext("The preview failed. Reload the page, and try again."));
  await Promise.allSettled([...fresh.querySelectorAll("[data-picture]")].map(preload));
  element("preview").replaceWith(fresh);

  const attribute = (/** @type {string} */ selector, /** @type {string} */ name) =>
    page.querySelector(selector)?.getAttribute(name) ?? "";
  // Only the server knows which of the files it kept, and so which hashes hold.
  for (const name of ["manifest_sha256", "spritesheet_sha256"])
    field(name).value = attribute(`[name=${name}]`, "value");
  field("author").placeholder = attribute("[name=author]", "placeholder");
  form.action = attribute("#submit-form", "action");
  history.replaceState(null, "", form.action);
  updatePresets();
  if (element("progress").textContent === UNREACHABLE) say("");
}

/** @param {File[]} files */
async function upload(files) {
  const oversized = files.find((file) => file.size > maxBytes);
  if (oversized) {
    const size = number(oversized.size);
    throw new Error(
      gettext("%(name)s is %(size)s bytes; the limit for a package is %(limit)s.", {
        name: oversized.name,
        size,
        limit: form.dataset.maxSize ?? "",
      }),
    );
  }
  const names = listOf(files.map((file) => file.name));
  if (element("progress").textContent !== UNREACHABLE) say(gettext("Checking %(names)s…", { names }));
  const before = field("draft").value;
  undelivered = [];
  await preview(files, await hashesOf(files, maxBytes)).catch((error) => {
    if (error instanceof Unreachable) undelivered = files;
    throw error;
  });
  // The key changes only if the server kept something.
  uploadFailed = field("draft").value === before;
  say(uploadFailed ? "" : gettext("Checked %(names)s.", { names }));
}

function refresh() {
  queue(async () => {
    if (sending) return;
    const hasCredits = ["license", "author", "attribution", "remove_attribution"].some((name) =>
      new FormData(form).get(name),
    );
    if (undelivered.length) await upload(undelivered);
    else if (field("draft").value || ("replacing" in form.dataset && hasCredits)) await preview();
    else if (element("progress").textContent === UNREACHABLE) say("");
  });
}

/** @param {import("./kept-pet.js").KeptPet} pet */
async function useDropped({ manifest, sheet, name, isNamed }) {
  // It is a whole pet, so it must not complete whatever draft the form opened with.
  for (const each of ["draft", "manifest_sha256"]) field(each).value = "";
  element("use-dropped").hidden = true;
  isDropped = uploadFailed = true;
  const files = [
    manifest && new File([manifest], "pet.json"),
    new File([sheet], gettext("the sprite sheet")),
  ];
  await upload(files.filter((file) => file !== null));
  if (isNamed && field("pet_name")) field("pet_name").value = name;
}

/** Nothing is sent unless "Publish" led here, or the button is pressed. */
async function offerDropped() {
  const [button, pet] = [element("use-dropped"), await keptPet()];
  if (!button) return;
  if (new URLSearchParams(location.search).has("dropped")) {
    if (!pet)
      say(gettext("This browser no longer has the pet that you dropped. Choose its files again."), true);
    else queue(() => useDropped(pet));
  } else if (pet && !field("draft").value) {
    button.textContent = pet.isNamed ? gettext("Use %(name)s", { name: pet.name }) : gettext("Use your pet");
    button.hidden = false;
    button.addEventListener("click", () => queue(() => useDropped(pet)));
  }
}

offerDropped();
onChoice(field("files"), element("choose-folder"), (chosen) =>
  queue(async () => {
    uploadFailed = true;
    isDropped = false;
    undelivered = [];
    await upload(await filesToSend(await chosen, maxBytes));
    const [path = ""] = (await chosen).keys();
    if (field("pet_name")) field("pet_name").value = path.split("/").at(-2) ?? "";
  }),
);
element("preview-button").hidden = true;
form.classList.add("live");

form.addEventListener("change", ({ target }) => {
  if (target !== field("files")) refresh();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter in a text field presses the hidden Preview button, so it never publishes by accident.
  if (event.submitter?.getAttribute("name") === "preview") return refresh();
  if (sending) return;
  sending = true;
  const failedBefore = uploadFailed && element("preview").ariaBusy !== "true";
  queue(async () => {
    // If the upload in progress failed, sending now would send the files from before it.
    sending = (failedBefore || !uploadFailed) && !undelivered.length;
    if (sending && isDropped) await forgetPet();
    if (sending) form.submit();
    else if (undelivered.length) refresh();
  });
});

addEventListener("pageshow", () => {
  sending = false;
});
addEventListener("online", () => {
  if (element("progress").textContent === UNREACHABLE) refresh();
});
