/** The form that makes a tournament. It names the browser's time zone, and shows what a rated one fixes. */

import { part } from "../arena/render/parts.js";
import { gettext } from "../js/i18n.js";

const form = /** @type {HTMLFormElement} */ (part(document, "tournament-form"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** As arena.rooms.settings.implied has it, which the server applies whatever is sent. */
const FIXED_IF_RATED = { stats: "even", entry: "accounts" };

field("zone").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
const help = document.getElementById("id_time_helptext");
if (help)
  help.textContent = gettext("In your time zone, %(zone)s. Everyone sees it in their own.", {
    zone: field("zone").value,
  });

function showRated() {
  for (const [name, value] of Object.entries(FIXED_IF_RATED)) {
    field(name).disabled = field("rated").value === "yes";
    if (field(name).disabled) field(name).value = value;
  }
}

field("rated").addEventListener("change", showRated);
showRated();
