/** Keeps the catalogue's results current: when a menu changes, and while pets are arriving. */

const POLL_MS = 2000;

const finder = /** @type {HTMLFormElement} */ (document.getElementById("finder"));
const results = /** @type {HTMLElement} */ (document.getElementById("results"));
let newestRequest = 0;
let pollTimer = 0;
/** As the server wrote it. A card that has been pointed at has gained a preview since. */
let serverHtml = results.innerHTML;

/**
 * Shows the results of another address in place, so that the form keeps its focus.
 * @param {string} url
 */
async function show(url) {
  const request = ++newestRequest;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The catalogue answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("results");
  if (!fresh || request !== newestRequest) return;
  results.toggleAttribute("data-arriving", fresh.hasAttribute("data-arriving"));
  if (fresh.innerHTML === serverHtml) return;
  serverHtml = fresh.innerHTML;
  const focused = results.querySelector("a:focus")?.getAttribute("href");
  results.replaceChildren(...fresh.childNodes);
  [...results.querySelectorAll("a")]
    .find((link) => link.getAttribute("href") === focused)
    ?.focus({ preventScroll: true });
}

function pollWhileArriving() {
  clearTimeout(pollTimer);
  if (!results.hasAttribute("data-arriving")) return;
  pollTimer = window.setTimeout(async () => {
    // A failed poll loses nothing: the page stays as it is, and the next one tries again.
    if (!document.hidden) await show(location.href).catch(() => {});
    pollWhileArriving();
  }, POLL_MS);
}

finder.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const chosen = [...new FormData(finder)].filter(([, value]) => value);
  const url = `${finder.action}?${new URLSearchParams(chosen.map(([name, value]) => [name, String(value)]))}`;
  history.replaceState(null, "", url);
  await show(url).catch(() => location.reload());
});

pollWhileArriving();
