/** Sends /hatch's two forms without leaving the page, so that chosen files outlive an error. */
import { gettext } from "../js/i18n.js";
import { Slots } from "./slots.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const form = /** @type {HTMLFormElement} */ (byId("compose"));
const slots = new Slots(form);

/**
 * Replaces one part of this page with the same part of the server's answer.
 * @param {string} id
 * @param {string} url
 * @param {RequestInit} [request]
 */
async function refresh(id, url, request) {
  const response = await fetch(url, request).catch(() => {
    // Browsers refuse to send a file that changed on disk after it was chosen, and give no reason.
    throw new Error(
      gettext(
        "Nothing was sent. Choose again any file that you have since edited, or check your connection.",
      ),
    );
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById(id);
  if (!fresh) {
    const said = page.querySelector("main h1 ~ p")?.textContent;
    throw new Error(
      said ??
        gettext("The site answered %(status)s. Your files are still chosen, so try again.", {
          status: response.status,
        }),
    );
  }
  for (const button of fresh.querySelectorAll("[data-copy]")) button.removeAttribute("hidden");
  byId(id).replaceWith(fresh);
}

/** @param {string} message */
function showFailure(message) {
  byId("failure")?.remove();
  const notice = { id: "failure", className: "notice error", role: "alert", textContent: message };
  form.append(Object.assign(document.createElement("p"), notice));
  byId("failure").scrollIntoView({ block: "nearest" });
}

/** @param {HTMLButtonElement} button */
async function hatch(button) {
  if (slots.oversize()) return showFailure(slots.oversize());
  const label = button.textContent;
  button.textContent = button.dataset.busy ?? label;
  button.disabled = true;
  byId("failure")?.remove();
  try {
    await refresh("result", form.action, { method: "POST", body: new FormData(form) });
    const faults = /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll(".findings [data-state]")
    );
    slots.flag([...faults].map((fault) => fault.dataset.state));
    byId("check").focus({ preventScroll: true });
    byId("check").scrollIntoView({ behavior: "instant" });
  } catch (error) {
    showFailure(/** @type {Error} */ (error).message);
  } finally {
    button.textContent = label;
    button.disabled = false;
  }
}

/** @param {HTMLFormElement} conceptForm */
async function writePrompts(conceptForm) {
  const [name, concept] = ["name", "concept"].map((field) => String(new FormData(conceptForm).get(field)));
  const url = `${location.pathname}?${new URLSearchParams({ name: name ?? "", concept: concept ?? "" })}`;
  try {
    await refresh("concept", url);
  } catch {
    return conceptForm.submit();
  }
  history.replaceState(null, "", url);
  byId("concept").querySelector("summary")?.focus();
  // A default gives way to anything that was typed into step 2.
  byId("id_name").setAttribute("value", name ?? "");
  byId("id_description").setAttribute("value", concept ?? "");
}

document.addEventListener("submit", (event) => {
  const sent = /** @type {HTMLFormElement} */ (event.target);
  if (sent === form) hatch(/** @type {HTMLButtonElement} */ (form.querySelector("[data-busy]")));
  else if (sent.id === "concept-form") writePrompts(sent);
  else return;
  event.preventDefault();
});

const chooser = /** @type {HTMLInputElement} */ (byId("drop").querySelector("input"));
byId("drop").hidden = false;
chooser.addEventListener("change", () => {
  byId("drop-status").textContent = slots.place([...(chooser.files ?? [])]);
  chooser.value = "";
});

// The whole page takes a drop: a near miss would otherwise open the picture and lose the form.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dragging");
});
document.addEventListener("dragleave", () => form.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  form.classList.remove("dragging");
  byId("drop-status").textContent = slots.place(
    [...event.dataTransfer.files],
    /** @type {Element} */ (event.target),
  );
});
