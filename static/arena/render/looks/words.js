/** The words that the painter writes by itself, by their English. A worker has no catalogue, so they go with the tokens. */

import { pgettext } from "../../../js/i18n.js";

export const WORDS = {
  YOU: pgettext("name tag", "YOU"),
  BOT: pgettext("name tag", "BOT"),
  Fading: pgettext("name tag", "Fading"),
  away: pgettext("name tag", "away"),
  Heart: pgettext("item", "Heart"),
  Hammer: pgettext("item", "Hammer"),
  Boots: pgettext("item", "Boots"),
  Bubble: pgettext("item", "Bubble"),
  Battery: pgettext("item", "Battery"),
};
