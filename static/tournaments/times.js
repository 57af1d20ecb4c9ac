/** Times in the reader's own zone, and countdowns to them. */

const FORMAT = new Intl.DateTimeFormat(undefined, {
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
    element.textContent = seconds > 0 ? ` · in ${inWords(seconds)}` : "";
  }
}

/** @param {number} seconds */
function inWords(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

showTimes();
setInterval(showTimes, 1000);
