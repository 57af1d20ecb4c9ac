/** A moment of a replay in its link: `?t=42.5`, in seconds on the round's clock. `?t=0:42` works too. */

/** @param {string} link @returns {number | null} seconds, NaN if they cannot be read, or null if there are none */
export function momentIn(link) {
  const text = new URL(link).searchParams.get("t");
  if (text === null) return null;
  const [, minutes = 0, seconds] = /^(?:(\d+)[:m])?(\d+(?:\.\d+)?)s?$/.exec(text.trim()) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

/** @param {string} link to the replay @param {number} seconds */
export function linkTo(link, seconds) {
  const { origin, pathname } = new URL(link);
  return `${origin}${pathname}${seconds > 0 ? `?t=${Number(seconds.toFixed(2))}` : ""}`;
}
