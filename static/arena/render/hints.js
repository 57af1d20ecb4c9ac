/** The line of advice at the bottom of the ring. */

import { gettext } from "../../js/i18n.js";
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
  if (isOutside(scene, own)) return gettext("Get back inside the zone!");
  if (own.fading === "now") return gettext("You’re fading! Chase and hit a foe");
  return own.fading === "soon" ? gettext("Join the fight, or you’ll fade") : null;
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
    return downed.some(({ slot }) => slot === ownSlot)
      ? gettext("A teammate can still revive you")
      : gettext("You’re out");
  if (own && !own.canGuard) return gettext("Winded: wait for energy to guard");
  if (downed.length > 0) return gettext("Stand by your teammate to revive them");
  return Math.abs(scene.tick - scene.zone.startsAt) < 2 * TICK_RATE ? gettext("The zone is closing in") : "";
}

/** @param {Scene} scene @param {Fighter | null} own */
function briefing({ map: arena, fighters, trial }, own) {
  const usual = fighters.some(({ team }) => team !== null)
    ? gettext("Last team standing wins")
    : gettext("Last pet standing wins");
  const goal = trial?.endsAt
    ? gettext("Hold out until the time is up")
    : trial
      ? gettext("Get ready")
      : usual;
  const tips = [ARENA_LOOKS[arena], own?.move ? MOVE_LOOKS[own.move] : null];
  const lines = tips.flatMap((look) =>
    look?.tip ? gettext("%(name)s: %(tip)s", { name: look.name, tip: look.tip }) : [],
  );
  return [goal, ...lines].join("\n");
}
