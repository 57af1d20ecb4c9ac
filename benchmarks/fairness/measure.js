/** Reads the figures off one browser's film and presses, against what really happened in the host's simulation. */

/** @import {Point, Rules, Setup} from "../../static/arena/rules/types.js" */
/** @import {Applied} from "../../static/arena/net/frames.js" */
/** @import {Browser} from "./browser.js" */

const BODY_WIDTH = 920;
/** A pet that has not moved after this many frames counts as taking that long. */
const NEVER = 12;
/** A wind-up that is not on screen by then was interrupted before it could be drawn. */
const SHOWN_WITHIN_MS = 400;

/** Replays the round, and finds the wind-ups that a fresh press began. @param {Rules} rules @param {Setup} setup @param {Applied[]} applied */
export function truthOf(rules, setup, applied) {
  const state = rules.createState(setup);
  const held = new Uint8Array(setup.fighters.length);
  /** @type {{slot: number, tick: number}[]} */
  const windUps = [];
  for (let next = 0; !state.over; ) {
    const pressing = [];
    for (; applied[next]?.tick <= state.tick; next++) {
      const { slot, bits } = applied[next];
      const isPress = bits & ~held[slot] & rules.BUTTONS.attack;
      if (isPress && rules.scene(state).fighters[slot].canAttack) pressing.push(slot);
      held[slot] = bits;
    }
    const { tick } = state;
    rules.step(state, held);
    for (const slot of pressing) {
      if (rules.scene(state).fighters[slot].pose === "wind-up") windUps.push({ slot, tick });
    }
  }
  return { windUps, winner: rules.outcome(state).winner };
}

/**
 * The first half of a loop: from a foe's wind-up starting in the simulation to its being on screen.
 * @param {Browser} browser @param {number} own @param {{slot: number, tick: number}[]} windUps @param {(tick: number) => number} timeOf
 */
export function seeingTimes({ film }, own, windUps, timeOf) {
  return windUps.flatMap(({ slot, tick }) => {
    const began = timeOf(tick);
    let frame = Math.max(0, Math.floor(((began - film[0].at) * 60) / 1000));
    const isShown = () => film[frame].scene.fighters[slot].pose === "wind-up";
    // One that is already on screen was foreseen, and says nothing about lag.
    if (slot === own || frame >= film.length || isShown()) return [];
    while (frame < film.length && film[frame].at < began + SHOWN_WITHIN_MS) {
      if (isShown()) return [film[frame].at - began];
      frame++;
    }
    return [];
  });
}

/** The second half: from a key to its input being applied. @param {Browser} browser @param {Applied[]} own @param {(tick: number) => number} timeOf */
export function applyingTimes({ inputsPressedAt }, own, timeOf) {
  return own.map(({ tick }, index) => timeOf(tick) - inputsPressedAt[index]);
}

/**
 * From a direction key to the first frame in which your pet has moved that way. A key counts if the pet stood
 * still with no key down, and no other pet was in its way.
 * @param {Browser} browser @param {Rules} rules @param {number} own
 */
export function responseTimes({ film, presses }, rules, own) {
  const { up, down, left, right } = rules.BUTTONS;
  const pet = (/** @type {number} */ frame) => film[frame].scene.fighters[own];
  const directions = up | down | left | right;
  return presses.flatMap(({ at, bits }, index) => {
    const last = Math.floor(((at - film[0].at) * 60) / 1000);
    const startsWalking = bits && !(bits & ~directions) && !(presses[index - 1]?.bits & directions);
    if (!startsWalking || last < 1 || last + NEVER >= film.length) return [];
    const { tick, fighters } = film[last].scene;
    const hasRoom = fighters.every(
      (other, slot) => slot === own || distance(other, pet(last)) > 1.2 * BODY_WIDTH,
    );
    const isStanding = distance(pet(last), pet(last - 1)) < 0.5 && ["free", "guard"].includes(pet(last).pose);
    if (tick < rules.COUNTDOWN_TICKS || !hasRoom || !isStanding) return [];
    const [x, y] = [
      Math.sign(bits & right) - Math.sign(bits & left),
      Math.sign(bits & down) - Math.sign(bits & up),
    ];
    let frame = last + 1;
    while (frame < last + NEVER && (pet(frame).x - pet(last).x) * x + (pet(frame).y - pet(last).y) * y < 1)
      frame++;
    return [film[frame].at - at];
  });
}

/** @param {Point} one @param {Point} other */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * How far another pet is drawn from where its last two frames pointed, in body widths. Only frames that follow a
 * new snapshot count, since only they can hold a correction. Real turns and knockbacks are included.
 * @param {Browser} browser @param {Rules} rules @param {number} own
 */
export function corrections({ film }, rules, own) {
  const sizes = [];
  for (let frame = 2; frame < film.length; frame++) {
    const [first, second, third] = [film[frame - 2].scene, film[frame - 1].scene, film[frame].scene];
    if (third.tick === second.tick || first.tick < rules.COUNTDOWN_TICKS) continue;
    for (const [slot, { x, y, health }] of third.fighters.entries()) {
      const [one, two] = [first.fighters[slot], second.fighters[slot]];
      if (slot !== own && health > 0)
        sizes.push(Math.hypot(x - 2 * two.x + one.x, y - 2 * two.y + one.y) / BODY_WIDTH);
    }
  }
  return sizes;
}
