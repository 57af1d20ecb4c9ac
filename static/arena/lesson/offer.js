/** Pages offer the lesson until this browser has finished it. The server never learns of that. */

import { inBrowser } from "../../js/storage.js";

const FINISHED_KEY = "codexarena.lesson";

export const noteFinished = () => inBrowser.set(FINISHED_KEY, "1");

for (const offer of document.querySelectorAll("[data-lesson-offer]"))
  offer.toggleAttribute("hidden", inBrowser.get(FINISHED_KEY) === "1");
