/** Takes a pet that is dropped on the page or chosen, and opens practice with it. The reader loads only when needed. */
import { gettext } from "../../../js/i18n.js";
import { onChoice } from "../../../submit/choosing.js";
import { pageData, part } from "../../render/parts.js";

const zone = part(document, "pet-drop");
const [progress, problem] = [part(zone, "drop-progress"), part(zone, "drop-problem")];
let latest = 0;

const loadReader = () => Promise.all([import("./reading.js"), import("../../../submit/kept-pet.js")]);
/** While a pet is being dragged or chosen. If this fails, `take` says so. */
const loadEarly = () => void loadReader().catch(() => {});

/** @param {Promise<import("../../../submit/package.js").Chosen>} chosen */
async function take(chosen) {
  const turn = ++latest;
  problem.textContent = "";
  progress.textContent = gettext("Reading your pet…");
  try {
    const [{ readPet }, { keepPet }] = await loadReader().catch(() =>
      Promise.reject(new Error(gettext("The site could not be reached. Reload the page, and try again."))),
    );
    const pet = await readPet(await chosen, pageData("pet-format"));
    if (turn !== latest) return;
    await keepPet(pet);
    location.assign(`${zone.dataset.petDrop}?${fightQuery()}`);
  } catch (error) {
    if (turn !== latest) return;
    const dialog = zone.closest("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    progress.textContent = "";
    problem.textContent = /** @type {Error} */ (error).message;
    problem.scrollIntoView({ block: "center" });
  }
}

/** In practice, the rest of the fight stays as it is set up. */
function fightQuery() {
  const settings = new FormData(zone.closest("form") ?? undefined);
  settings.set("pet", "_dropped");
  return new URLSearchParams([...settings].map(([name, value]) => [name, String(value)]));
}

document.body.dataset.dropHint = gettext("Drop your pet to fight with it");
onChoice(/** @type {HTMLInputElement} */ (part(zone, "pet-files")), part(zone, "pet-folder"), take);
addEventListener("dragenter", loadEarly, { once: true });
zone.addEventListener("click", loadEarly, { once: true });

// The Back button may show this page just as it was left.
addEventListener("pagehide", () => progress.replaceChildren());
