/** The page at /play. It keeps the list of public rooms current, and in step with its filters. */

import { part } from "../render/parts.js";
import { Picker } from "../room/picker.js";

const EVERY_MS = 2000;

const list = part(document, "public-rooms");
const filters = /** @type {HTMLFormElement} */ (part(document, "room-filters"));
let shown = "";

function query() {
  const chosen = [...filters.querySelectorAll("select")].filter((menu) => menu.value);
  return String(new URLSearchParams(chosen.map((menu) => [menu.name, menu.value])));
}

/** A failed request leaves the last list up, and the next one tries again. */
async function refresh() {
  const asked = query();
  const reply = await fetch(`${list.dataset.publicRooms}?${asked}`).catch(() => null);
  const html = reply?.ok ? await reply.text().catch(() => shown) : shown;
  if (html === shown || asked !== query()) return;
  const focused = list.querySelector(":focus")?.getAttribute("href");
  list.innerHTML = html;
  shown = html;
  for (const link of list.querySelectorAll("a")) if (link.getAttribute("href") === focused) link.focus();
}

async function keepRefreshing() {
  if (!document.hidden) await refresh();
  setTimeout(keepRefreshing, EVERY_MS);
}

setTimeout(keepRefreshing, EVERY_MS);
filters.addEventListener("change", () => {
  history.replaceState(null, "", filters.action + (query() && `?${query()}`));
  refresh();
});

const picker = document.querySelector("[data-picker]");
if (picker instanceof HTMLElement) new Picker(picker);
