/** Keeps the screen on for somebody who is waiting, watching or playing with a gamepad, and so touches nothing. */

/** @param {AbortSignal} [until] by default, for as long as the page is open */
export function stayAwake(until = new AbortController().signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock = null;
  let isAsking = false;
  const request = async () => {
    if (document.hidden || isAsking || lock?.released === false) return;
    isAsking = true;
    // Browsers have no wake lock over plain HTTP, and refuse one when the battery is low.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
    if (until.aborted) lock?.release();
  };
  until.addEventListener("abort", () => lock?.release());
  // Hiding the page gives the lock up, and Safari grants it only from a tap.
  for (const type of ["visibilitychange", "pointerup"])
    document.addEventListener(type, request, { signal: until });
  request();
}
