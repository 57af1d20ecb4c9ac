/** Keeps the lobby's list of public rooms current. */

const EVERY_MS = 2000;

const list = /** @type {HTMLElement} */ (document.querySelector("[data-public-rooms]"));
let shown = "";

async function refresh() {
  const reply = await fetch(list.dataset.publicRooms ?? "");
  const html = await reply.text();
  if (!reply.ok || html === shown) return;
  const focused = list.querySelector(":focus")?.getAttribute("href");
  list.innerHTML = html;
  shown = html;
  for (const link of list.querySelectorAll("a")) if (link.getAttribute("href") === focused) link.focus();
}

async function keepRefreshing() {
  // A failed request leaves the last list up, and the next one tries again.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(keepRefreshing, EVERY_MS);
}

setTimeout(keepRefreshing, EVERY_MS);
