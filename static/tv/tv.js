/** The TV's page. It keeps asking what is on, shows that board, and leaves the fights to screen.js. */

import { stayAwake } from "../arena/render/awake.js";
import { part, setText } from "../arena/render/parts.js";
import { everyFrame } from "../arena/render/playback.js";
import { wakeOnGesture } from "../arena/render/sound.js";
import { gettext } from "../js/i18n.js";
import { showTimes } from "../tournaments/times.js";
import { Screen } from "./screen.js";

const ASK_EVERY_MS = 1500;
const GIVES_UP_AFTER_MS = 10_000;
/** How high a fight is laid out, in pixels, before it is enlarged. */
const LAID_OUT_HEIGHT = 500;
/** @type {Record<number, string>} */
const REFUSALS = {
  401: gettext("This TV is no longer let in. Sign in, or open a member’s link."),
  403: gettext("This room is locked. Unlock it, or sign this TV in as one of its players."),
  404: gettext("There is nothing more to show here."),
};

const [board, battle, trouble, fullScreen] = ["board", "battle", "trouble", "full-screen"].map((name) =>
  part(document, name),
);
const screen = new Screen(battle);
let shownBoard = "";

/** @param {string} text */
function complain(text) {
  setText(trouble, text);
  trouble.hidden = !text;
}

async function ask() {
  try {
    const reply = await fetch(`${location.pathname}/now`, { signal: AbortSignal.timeout(GIVES_UP_AFTER_MS) });
    if (reply.status in REFUSALS) {
      // A door may open again, but asking for a room that has closed counts as guessing at codes.
      if (reply.status !== 404) setTimeout(ask, GIVES_UP_AFTER_MS);
      return complain(REFUSALS[reply.status]);
    }
    /** @type {import("./screen.js").Programme} */
    const programme = await reply.json();
    if (programme.board !== shownBoard) board.innerHTML = shownBoard = programme.board;
    showTimes();
    screen.follow(programme);
    complain("");
  } catch {
    complain(gettext("Connection lost. Reconnecting…"));
  }
  setTimeout(ask, ASK_EVERY_MS);
}

function enlarge() {
  battle.style.setProperty("--enlarged", String(Math.max(1, innerHeight / LAID_OUT_HEIGHT)));
}

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());
addEventListener("resize", enlarge);
enlarge();
wakeOnGesture();
stayAwake();
everyFrame((elapsedMs) => screen.draw(performance.now(), elapsedMs));
ask();
