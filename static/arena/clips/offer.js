/** Brings templates/arena/battle/_clip.html to life. Everything else in this folder loads only after a tap. */

import { part } from "../render/parts.js";
import { load } from "./load.js";

/**
 * Any `[data-clip]` button in the battle opens the dialog.
 * @param {HTMLElement} root @param {import("./types.js").Source} source asked at each tap
 * @returns {HTMLDialogElement} a page that draws nothing while it is open gets its clip sooner
 */
export function offerClips(root, source) {
  const dialog = /** @type {HTMLDialogElement} */ (part(root, "clip-dialog"));
  // Inside a recap that is hidden, it could not be seen.
  document.body.append(dialog);
  // The next round takes the recap away, and its players need their keys back.
  const opener = new ResizeObserver(([{ contentRect }]) => contentRect.width || dialog.close());
  /** @type {AbortController | undefined} */
  let visit;

  async function begin() {
    visit?.abort();
    visit = new AbortController();
    const { signal } = visit;
    dialog.dataset.state = "making";
    /** @type {typeof import("./maker.js") | null} */
    const maker = await load(String(dialog.dataset.maker)).catch(() => null);
    if (signal.aborted) return;
    if (maker) maker.makeClips(dialog, root, source, signal);
    else dialog.dataset.state = "unreachable";
  }

  for (const button of root.querySelectorAll("[data-clip]")) {
    button.addEventListener("click", () => {
      if (dialog.open) return;
      dialog.showModal();
      opener.observe(button);
      begin();
    });
  }
  part(dialog, "clip-retry").addEventListener("click", begin);
  part(dialog, "clip-close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    opener.disconnect();
    visit?.abort();
  });
  return dialog;
}
