/** Times in the reader's own zone, and countdowns to them. */

import { gettext, language, ngettext } from "../js/i18n.js";

// English readers order a date in several ways, and their browser knows which.
const FORMAT = new Intl.DateTimeFormat(language === "en" ? undefined : language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export function showTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = FORMAT.format(new Date(time.getAttribute("datetime") ?? ""));
    time.removeAttribute("data-local");
  }
  for (const element of document.querySelectorAll("[data-countdown]")) {
    const seconds = Math.ceil((Date.parse(element.getAttribute("data-countdown") ?? "") - Date.now()) / 1000);
    element.textContent = seconds > 0 ? ` · ${inWords(seconds)}` : "";
  }
}

/** @param {number} seconds */
function inWords(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 48) return ngettext("in %(count)s day", "in %(count)s days", Math.round(hours / 24));
  if (hours) return gettext("in %(hours)s h %(minutes)s min", { hours, minutes: minutes % 60 });
  return gettext("in %(minutes)s:%(seconds)s", { minutes, seconds: String(seconds % 60).padStart(2, "0") });
}

showTimes();
setInterval(showTimes, 1000);
