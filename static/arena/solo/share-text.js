/** A daily challenge's result, as three lines to paste into a chat. */

import { gettext, ngettext, number, pgettext } from "../../js/i18n.js";
import { siteName } from "../render/parts.js";

/** @param {{day: string, title: string, url: string}} daily @param {import("./types.js").Result} result @param {string} origin */
export function shareText({ day, title, url }, { stars, score, seconds, rank, entries, streak = 0 }, origin) {
  const scored = gettext("%(score)s in %(time)s s", { score: number(score), time: number(seconds, 1) });
  const facts = [
    `${stars.map((isEarned) => (isEarned ? "★" : "☆")).join("")} ${scored}`,
    entries === undefined
      ? pgettext("a daily run", "unranked")
      : rank && gettext("#%(rank)s of %(entries)s", { rank, entries }),
    streak > 1 && ngettext("%(count)s-day streak", "%(count)s-day streak", streak),
  ];
  return [`${siteName()} ${day} · ${title}`, facts.filter(Boolean).join(" · "), origin + url].join("\n");
}
