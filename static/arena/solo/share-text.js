/** A daily challenge's result, as three lines to paste into a chat. */

import { siteName } from "../render/parts.js";

/** @param {{day: string, title: string, url: string}} daily @param {import("./types.js").Result} result @param {string} origin */
export function shareText({ day, title, url }, { stars, score, seconds, rank, entries, streak }, origin) {
  const facts = [
    `${stars.map((isEarned) => (isEarned ? "★" : "☆")).join("")} ${score.toLocaleString("en")} in ${seconds.toFixed(1)} s`,
    entries === undefined ? "unranked" : rank && `#${rank} of ${entries}`,
    (streak ?? 0) > 1 && `${streak}-day streak`,
  ];
  return [`${siteName()} ${day} · ${title}`, facts.filter(Boolean).join(" · "), origin + url].join("\n");
}
