/** The sandbox runs in a worker, which has no catalogue, so the page translates what it says. */

import { gettext } from "../../js/i18n.js";

const OURS = new Map([
  ["The sandbox could not start.", gettext("The sandbox could not start.")],
  ["It used up the steps of a whole round.", gettext("It used up the steps of a whole round.")],
  ["It broke its sandbox.", gettext("It broke its sandbox.")],
  ["It threw something odd.", gettext("It threw something odd.")],
  ["It took too many steps.", gettext("It took too many steps.")],
  ["Error: The file never finished loading.", gettext("Error: The file never finished loading.")],
  [
    "Error: The file must have: export function think(view)",
    gettext("Error: The file must have: export function think(view)"),
  ],
  [
    "TypeError: think must return an object such as {x, y, attack}, and cannot be async.",
    gettext("TypeError: think must return an object such as {x, y, attack}, and cannot be async."),
  ],
]);

/** What a brain itself threw stays as it is. @param {string} message */
export const translated = (message) => OURS.get(message) ?? message;
