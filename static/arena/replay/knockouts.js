/** Finds a stored round's knockouts, and marks them on the timeline. */

import { eventsBetween } from "../render/events.js";
import { sentence } from "../render/kill-feed.js";
import { windTo } from "./tape.js";

/** @import {Rules, Setup} from "../rules/types.js" */
/** @import {CastMember} from "../render/types.js" */
/** @typedef {{tick: number, slot: number, team: number | null, text: string}} Knockout */

/**
 * The outcome is not enough, because a pet that is revived can be knocked out again.
 * @param {Rules} rules @param {Setup} setup @param {number[][]} log @param {CastMember[]} cast
 */
export function findKnockouts(rules, setup, log, cast) {
  const playback = windTo(rules, setup, log, 0);
  /** @type {Knockout[]} */
  const knockouts = [];
  for (let before = playback.scene; !before.over; ) {
    playback.skipTo(before.tick + 1);
    const { scene } = playback;
    for (const event of eventsBetween(before, scene).filter(({ kind }) => kind === "out")) {
      const { slot } = event;
      const { team } = scene.fighters[slot];
      knockouts.push({ tick: scene.tick, slot, team, text: sentence(event, scene, cast) });
    }
    before = scene;
  }
  return knockouts;
}

/**
 * A mark in the colour of the pet that went out.
 * @param {Knockout} knockout @param {number} ticks the round's length @param {string} time
 */
export function markOf({ tick, slot, team, text }, ticks, time) {
  const mark = document.createElement("span");
  mark.className = "knockout-mark";
  mark.title = `${time} ${text}`;
  Object.assign(mark.dataset, { colour: slot, team: team ?? "" });
  mark.style.setProperty("--at", (tick / ticks).toFixed(4));
  return mark;
}
