/** The line of advice at the bottom of the ring. */

import { ARENA_LOOKS } from "./looks/arenas.js";
import { MOVE_LOOKS } from "./looks/moves.js";
import { isFriend } from "./teams.js";

/** @import {Fighter, Rules, Scene} from "../rules/types.js" */

/** @param {Scene} scene @param {Fighter} fighter */
export function isOutside({ zone }, { x, y }) {
  return Math.hypot(x - zone.x, y - zone.y) >= zone.radius;
}

/** What is costing the player health, or is about to. @param {Scene} scene @param {Fighter | null} own */
export function alarmFor(scene, own) {
  if (scene.over || !own || own.health === 0) return null;
  if (isOutside(scene, own)) return "Get back inside the zone!";
  if (own.fading === "now") return "You’re fading! Chase and hit a foe";
  return own.fading === "soon" ? "Join the fight, or you’ll fade" : null;
}

/** @param {Scene} scene @param {Rules} rules @param {number | null} ownSlot */
export function hintFor(scene, { COUNTDOWN_TICKS, TICK_RATE }, ownSlot) {
  const own = ownSlot === null ? null : scene.fighters[ownSlot];
  if (scene.over) return "";
  if (scene.tick < COUNTDOWN_TICKS) return briefing(scene, own);
  const downed = scene.shapes.filter(
    ({ kind, slot }) => kind === "revive" && slot !== null && isFriend(scene, slot, ownSlot),
  );
  if (own?.health === 0)
    return downed.some(({ slot }) => slot === ownSlot) ? "A teammate can still revive you" : "You’re out";
  if (own && !own.canGuard) return "Winded: wait for energy to guard";
  if (downed.length > 0) return "Stand by your teammate to revive them";
  return Math.abs(scene.tick - scene.zone.startsAt) < 2 * TICK_RATE ? "The zone is closing in" : "";
}

/** @param {Scene} scene @param {Fighter | null} own */
function briefing({ map: arena, fighters, trial }, own) {
  const usual = `Last ${fighters.some(({ team }) => team !== null) ? "team" : "pet"} standing wins`;
  const goal = trial?.endsAt ? "Hold out until the time is up" : trial ? "Get ready" : usual;
  const tips = [ARENA_LOOKS[arena], own?.move ? MOVE_LOOKS[own.move] : null];
  return [goal, ...tips.flatMap((look) => (look?.tip ? `${look.name}: ${look.tip}` : []))].join("\n");
}
