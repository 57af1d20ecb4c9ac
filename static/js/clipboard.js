/**
 * Copies text, also on a plain-http address, where browsers have no `navigator.clipboard`.
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const scratch = document.createElement("textarea");
  scratch.className = "visually-hidden";
  scratch.style.position = "fixed";
  scratch.readOnly = true;
  scratch.value = text;
  document.body.append(scratch);
  scratch.select();
  const copied = document.execCommand("copy");
  scratch.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
