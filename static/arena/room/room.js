/** The room page: it joins the link, the lobby and each round's match together. */

import { gettext } from "../../js/i18n.js";
import { offerClips } from "../clips/offer.js";
import { Link, PROTOCOL, REPLACED } from "../net/link.js";
import { Simulator } from "../net/simulator.js";
import { stayAwake } from "../render/awake.js";
import { part, setText, siteName } from "../render/parts.js";
import { everyFrame } from "../render/playback.js";
import { loadRules } from "../rules/load.js";
import { Arrivals } from "./arrivals.js";
import { ControllerSwitch } from "./controller-switch.js";
import { watchExits } from "./leaving.js";
import { Lobby } from "./lobby.js";
import { Match } from "./match.js";
import { Rematch } from "./rematch.js";
import { noteReservation, showSecondsLeft } from "./reservation.js";
import { asWatcher, isFull } from "./standing.js";
import { Talk } from "./talk.js";
import { WarmUp } from "./warm-up.js";

/** @import {Rules} from "../rules/types.js" */
/** @import {Room, Round, Send} from "./types.js" */

const page = part(document, "room");
const battle = part(document, "battle");
const newestVersion = Number(page.dataset.rules);
const newestRules = await loadRules(newestVersion);
/** The versions that have been loaded. @type {Map<number, Rules>} */
const rulesOf = new Map([[newestVersion, newestRules]]);

/** @type {Match | null} */
let match = null;
/** @type {Room | null} */
let latest = null;
let isConnected = false;
/** Settings that the server has neither shown nor refused. They are sent again after a reconnect. @type {Record<string, unknown>} */
let unconfirmed = {};
/** What the room was like when the notice went up. It comes down once that changes. */
let situation = "";
/** What has arrived while a round's rules load. @type {(() => void)[] | null} */
let backlog = null;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("");
const controller = new ControllerSwitch((isOn) => {
  link.send(/** @type {{type: string}} */ ({ type: "controller", on: Number(isOn) }));
  match?.showAs(isOn);
});

function socketAddress() {
  const query = new URLSearchParams({ tab, protocol: String(PROTOCOL) });
  // Somebody who chose to watch is not seated again by a reconnect or a reload.
  if (new URLSearchParams(location.search).has("watch")) query.set("watch", "");
  if (latest) query.set("resume", "");
  if (controller.isOn) query.set("controller", "");
  return `${location.origin.replace("http", "ws")}/ws/play/${page.dataset.room}?${query}`;
}

/** @template {unknown[]} A @param {(...values: A) => void} handle @returns {(...values: A) => void} */
function inOrder(handle) {
  const take = (/** @type {A} */ ...values) =>
    backlog ? backlog.push(() => take(...values)) : handle(...values);
  return take;
}

const link = new Link(socketAddress, {
  message: inOrder((message) => {
    if (message.type === "room") showRoom(message);
    else if (message.type === "host") match?.host(message, simulator);
    else if (message.type === "refusal") {
      unconfirmed = {};
      showRefusal(message.message);
    } else if (["emote", "chat", "chat-refusal"].includes(message.type)) talk.receive(message, match);
  }),
  frame: inOrder((frame, now) => match?.receive(frame, now)),
  dropped: inOrder(() => {
    situation = "";
    isConnected = false;
    match?.disconnect();
    notify(gettext("Connection lost. Reconnecting…"));
  }),
  ended: inOrder((code, reason) => {
    leaveMatch();
    warmUp.stop();
    arrivals.end();
    notify("");
    part(page, "lobby").hidden = true;
    part(page, "closed").hidden = false;
    talk.end();
    setText(part(page, "come-back"), code === REPLACED ? gettext("Play here instead") : gettext("Try again"));
    setText(part(page, "closed-reason"), reason);
  }),
});

/** @type {Send} */
function send(command) {
  if (command.type === "sit" || command.type === "queue") history.replaceState(null, "", location.pathname);
  if (command.type === "stand") history.replaceState(null, "", "?watch");
  if (command.type === "settings") Object.assign(unconfirmed, command.settings);
  if (link.send(command)) notify("");
  else if (command.type === "settings")
    notify(gettext("Connection lost. That setting changes as soon as it is back."));
  else showRefusal(gettext("Connection lost, so that was not done. Reconnecting…"));
}

const lobby = new Lobby(part(page, "lobby"), send);
const talk = new Talk(battle, (message) => link.send(message));
const rematch = new Rematch(battle, lobby.picker, send, leaveMatch);
offerClips(battle, () => match?.round.id);
const warmUp = new WarmUp(page, battle, newestRules, () => arrivals.end());
const arrivals = new Arrivals(() => warmUp.isOn);

/** @param {Room} room */
function showRoom(room) {
  const { round, seats, you } = room;
  const isForSomebodyElse =
    String(you.account ?? "") !== page.dataset.account ||
    (you.player !== null) !== "isPlayer" in page.dataset;
  // It loads the address afresh, because a reload could post a refused nickname again.
  if (isForSomebodyElse || (round?.rules ?? 0) > newestVersion)
    return location.replace(location.pathname + location.search);
  if (asWatcher(room)?.benched) history.replaceState(null, "", "?watch");
  const current = `${round?.id} ${round?.status} ${seats.filter((seat) => seat.present).length} ${you.seat}`;
  if (current !== situation) notify("");
  situation = current;
  for (const name in unconfirmed) if (room.settings[name] === unconfirmed[name]) delete unconfirmed[name];
  if (!isConnected && Object.keys(unconfirmed).length) send({ type: "settings", settings: unconfirmed });
  latest = room;
  isConnected = true;
  for (const button of document.querySelectorAll("[data-if-full]")) {
    setText(button, button.getAttribute(isFull(room) ? "data-if-full" : "data-if-free") ?? "");
  }
  noteReservation(room, performance.now());
  lobby.show(room);
  rematch.show(room);
  talk.show(room);
  warmUp.show(room);
  arrivals.show(room);
  if (round) followRound(room, round);
}

/** A control may be showing the choice that was refused. @param {string} reason */
function showRefusal(reason) {
  notify(reason);
  if (latest) lobby.show(latest);
}

/** @param {Room} room @param {Round} round */
function followRound(room, round) {
  if (match?.round.id !== round.id) {
    leaveMatch();
    if (round.status === "judged" || round.status === "void") return;
    const rules = rulesOf.get(round.rules);
    if (!rules) return void loadAndFollow(room, round);
    match = new Match(battle, rules, link, round, room.you.fighter, controller.isOn);
  }
  match.update(room, round, performance.now());
  if (round.status !== "void") return;
  leaveMatch();
  notify(round.voidNotice);
}

/** @param {Room} room @param {Round} round */
async function loadAndFollow(room, round) {
  const waiting = [() => followRound(room, round)];
  backlog = waiting;
  try {
    rulesOf.set(round.rules, await loadRules(round.rules));
  } catch {
    return notify(gettext("This round’s rules did not load. Reload the page to join it."));
  }
  backlog = null;
  for (const handle of waiting) handle();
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

const updateExits = watchExits(
  [part(page, "leave"), part(battle, "exit")],
  () => match?.isAtStake ?? false,
  () => link.send({ type: "stand" }),
);

const share = page.querySelector("[data-share]");
share?.toggleAttribute("hidden", !navigator.share);
share?.addEventListener("click", () => {
  // It rejects when the person closes the share sheet.
  navigator
    .share({
      title: gettext("Fight me in %(site)s", { site: siteName() ?? "" }),
      url: share.getAttribute("data-share") ?? "",
    })
    .catch(() => {});
});

const simulator = new Simulator(String(battle.dataset.worker), newestVersion, (now) => {
  link.beat(now);
  match?.beat(now);
});
link.beat(performance.now());
stayAwake();
everyFrame((elapsedMs) => {
  link.beat(performance.now());
  warmUp.draw(elapsedMs, isConnected);
  if (match) match.draw(performance.now());
  else lobby.seats.showPings(link.pings.seats);
  showSecondsLeft(performance.now());
  updateExits();
});
