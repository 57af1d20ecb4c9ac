/** Keeps the screen on for somebody who is watching, or playing with a gamepad, and so touches nothing. */

/** @param {AbortSignal} until */
export function stayAwake(until) {
  const request = async () => {
    if (document.hidden) return;
    // Browsers have no wake lock over plain HTTP, and refuse one when the battery is low.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (until.aborted) lock?.release();
    else until.addEventListener("abort", () => lock?.release());
  };
  // Hiding the page gives the lock up.
  document.addEventListener("visibilitychange", request, { signal: until });
  request();
}
