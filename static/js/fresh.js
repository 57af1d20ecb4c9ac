/**
 * Keeps pages from going stale. One that Back brings out of the browser's memory is loaded again, and so is one
 * that is looked at after another tab has changed something. What somebody has typed is never thrown away.
 */

const tabs = new BroadcastChannel("codexarena.changes");
let hasTyping = false;
let isStale = false;

/** For a change that no form made. */
export const announceChange = () => tabs.postMessage(performance.timeOrigin);

function reload() {
  // A reload would send a refused form again, and going to the same address with a fragment would only scroll.
  if (location.hash) location.reload();
  else location.replace(location.href);
}

/** Call it once on each page. */
export function keepFresh() {
  addEventListener("input", ({ target }) => {
    hasTyping ||=
      target instanceof Element && target.matches("textarea, input:not([type=radio], [type=search])");
  });
  addEventListener("submit", announceChange);
  addEventListener("pageshow", ({ persisted }) => persisted && !hasTyping && reload());
  // Each of a page's bundles has a channel of its own, so a page also hears itself.
  tabs.onmessage = ({ data }) => {
    isStale ||= data !== performance.timeOrigin;
  };
  const reloadIfStale = () => {
    const isBusy = hasTyping || document.querySelector("[data-never-reload], [data-battle][data-phase]");
    if (isStale && !isBusy && !document.hidden) reload();
  };
  addEventListener("focus", reloadIfStale);
  document.addEventListener("visibilitychange", reloadIfStale);
}
