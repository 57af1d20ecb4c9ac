/** Keeps the unread notices at the top of the page up to date, and dismisses them without leaving it. */

const ASK_EVERY_MS = 15_000;

/** @param {HTMLElement} inbox */
export function watchInbox(inbox) {
  const shown = () => inbox.querySelector("[data-ids]")?.getAttribute("data-ids") ?? "";

  /** @param {RequestInit} [options] */
  async function ask(options) {
    const reply = await fetch(String(inbox.dataset.inbox), options).catch(() => null);
    const html = reply?.ok ? await reply.text() : null;
    // Showing the same notices again would have a screen reader repeat them.
    if (html !== null && !(shown() && html.includes(`data-ids="${shown()}"`))) inbox.innerHTML = html.trim();
  }

  const look = () => document.hidden || ask();
  setInterval(look, ASK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
  inbox.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    event.stopPropagation();
    ask({ method: "POST", body: new FormData(form, event.submitter) });
  });
}
