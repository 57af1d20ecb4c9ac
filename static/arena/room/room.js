/** The room page: it joins the link, the lobby and each round's match together. */

import { Link, REPLACED } from "../net/link.js";
import { part, setText } from "../stage/parts.js";
import { everyFrame } from "../stage/playback.js";
import { Lobby } from "./lobby.js";
import { Match } from "./match.js";
import { Rematch } from "./rematch.js";

/** @import {Rules} from "../stage/types.js" */
/** @import {Room, Round, Send} from "./types.js" */

const page = part(document, "room");
const battle = part(document, "battle");
const version = Number(page.dataset.rules);
/** @type {Rules} */
const rules = await import(`../rules/v${version}/index.js`);

/** @type {Match | null} */
let match = null;
let hasDropped = false;
let hasBeenIn = false;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("");

function socketAddress() {
  const query = new URLSearchParams({ tab });
  // Somebody who chose to watch is not seated again by a reconnect or a reload.
  if (new URLSearchParams(location.search).has("watch")) query.set("watch", "");
  if (hasBeenIn) query.set("resume", "");
  return `${location.origin.replace("http", "ws")}/ws/play/${page.dataset.room}?${query}`;
}

const link = new Link(socketAddress, {
  message(message) {
    if (message.type === "room") showRoom(message);
    else if (message.type === "host") match?.host(message, performance.now());
    else if (message.type === "refusal") notify(message.message);
  },
  frame: (frame, now) => match?.receive(frame, now),
  dropped() {
    hasDropped = true;
    if (match) match.isConnected = false;
    notify("Connection lost. Reconnecting…");
  },
  ended(code, reason) {
    leaveMatch();
    notify("");
    part(page, "lobby").hidden = true;
    part(page, "closed").hidden = false;
    part(page, "come-back").hidden = code !== REPLACED;
    setText(part(page, "closed-reason"), reason);
  },
});

/** @type {Send} */
function send(command) {
  if (command.type === "sit") history.replaceState(null, "", location.pathname);
  if (command.type === "stand") history.replaceState(null, "", "?watch");
  if (link.send(command)) notify("");
}

const lobby = new Lobby(part(page, "lobby"), send);
const rematch = new Rematch(battle, send, leaveMatch);

/** @param {Room} room */
function showRoom(room) {
  if (hasDropped) notify("");
  hasDropped = false;
  hasBeenIn = true;
  lobby.show(room);
  rematch.show(room);
  if (room.round) followRound(room.round, room.you.fighter);
}

/** @param {Round} round @param {number | null} seat */
function followRound(round, seat) {
  if (match?.round.id !== round.id) {
    leaveMatch();
    if (round.status === "judged" || round.status === "void") return;
    if (round.rules > version) return location.reload();
    match = new Match(battle, rules, link, round, seat);
  }
  match.update(round, performance.now());
  if (round.status !== "void") return;
  leaveMatch();
  notify(`That round is void, and nobody is to blame. ${round.voidReason}`);
}

function leaveMatch() {
  match?.destroy();
  match = null;
}

/** @param {string} text */
function notify(text) {
  const notice = part(page, "room-notice");
  notice.hidden = !text;
  setText(notice, text);
}

// Leaving on purpose frees the seat now, instead of keeping everyone waiting for a reconnect.
for (const way of [part(page, "leave"), part(battle, "exit")]) {
  way.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) => {
    if (!(ctrlKey || metaKey || shiftKey)) link.send({ type: "stand" });
  });
}

const share = page.querySelector("[data-share]");
share?.toggleAttribute("hidden", !navigator.share);
share?.addEventListener("click", () => {
  // It rejects when the person closes the share sheet.
  navigator
    .share({ title: "Fight me in Codex Arena", url: location.origin + location.pathname })
    .catch(() => {});
});

const metronome = new Worker(new URL("../net/metronome-worker.js", import.meta.url));
metronome.onmessage = () => {
  const now = performance.now();
  link.beat(now);
  match?.beat(now);
};
link.beat(performance.now());
everyFrame(() => match?.draw(performance.now()));
