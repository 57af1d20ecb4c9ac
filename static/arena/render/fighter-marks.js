/** What is drawn on canvas round a fighter: the marks at its feet, and what it wears. */

import { PX_PER_UNIT } from "./camera.js";
import { ENTRANCE_MS } from "./fighter-view.js";
import { at, disc, haze, hoop, layer, path } from "./looks/art.js";
import { ITEM_LOOKS } from "./looks/items.js";
import { WIND_UPS } from "./looks/poses.js";
import { OUTLINES } from "./teams.js";

/** @import {FighterView} from "./fighter-view.js" */
/** @import {Frame} from "./picture.js" */

const SHADE = [disc(100, "--shadow", 0.27), haze(100, 50, "--shadow", 0.45), disc(50, "--shadow", 0.45)];
const BASES = {
  other: [layer("", [...SHADE, hoop(95, "--slot", 9)], 104)],
  own: [
    layer(
      "",
      [haze(150, 110, "--slot", 0.45), at(0, 0, SHADE[0], 1.1), ...SHADE, hoop(104, "--slot", 15)],
      154,
    ),
  ],
  enraged: [layer("", [haze(160, 100, "#ff3d6e"), ...SHADE, hoop(96, "#ff3d6e", 6)], 164)],
  teams: OUTLINES.map((outline) => [
    layer("", [at(0, 0, path(outline, { fill: "#05040c77", stroke: "--team", width: 7 }), 2.7)], 182),
  ]),
};
/** Which way a dash would go. */
const ARROW = [layer("", [path("M42-10l13 10-13 10z", { fill: "--slot" })], 0)];
/** How far above its feet a pet's middle is. */
const MIDDLE = 42;

/** @param {FighterView} view @param {Frame} frame */
export function drawUnder(view, { scene, camera, under, time, enteringMs }) {
  const { team } = scene.fighters[view.slot];
  const { colours, rarity } = view;
  if (view.emote) {
    // Under every mark on the floor and every pet, so that it can hide no warning.
    under.at(view.at);
    under.label(view.emote.phrase, 0, 0.3 * camera.petWidth + 12, {
      size: 14,
      colour: "--shadow",
      back: colours["--slot"],
    });
  }
  if (view.pose === "out") return;
  under.at(view.at, camera.flatScale, camera.tilt);
  under.layers(rarity?.aura, colours, { radius: 56, time });
  let base = team === null ? BASES[view.isOwn ? "own" : "other"] : BASES.teams[team];
  if (view.size > 1 && scene.trial?.roles[view.slot].phase) base = BASES.enraged;
  under.layers(base, colours, { radius: view.size > 1 ? 54 : 34, time });
  if (rarity && enteringMs < ENTRANCE_MS) {
    under.at(view.at, camera.uprightScale).translate(0, -MIDDLE);
    under.layers(rarity.entrance, colours, { radius: 48, time, progress: enteringMs / ENTRANCE_MS });
  }
}

/** After everyone's base, so that none of those covers a wind-up. @param {FighterView} view @param {Frame} frame */
export function drawReach(view, { scene, camera, under, time, reach }) {
  const { facing, item } = scene.fighters[view.slot];
  const whose = view.isFriend ? "friend" : item?.kind === "hammer" ? "hammer" : "foe";
  const layers = view.pose === "wind-up" ? WIND_UPS[whose] : view.look.facing;
  if (view.pose === "out" || !(layers || view.isOwn)) return;
  const moment = { radius: reach * PX_PER_UNIT, time, progress: view.posedMs / (view.look.lastsMs ?? 1) };
  under.at(view.at, camera.flatScale, camera.tilt).rotate(Math.atan2(facing.y, facing.x));
  if (view.isOwn) under.layers(ARROW, view.colours, moment);
  under.layers(layers, view.colours, moment);
}

/** @param {FighterView} view @param {Frame} frame */
export function drawOver(view, { scene, camera, over, time }) {
  const { item } = scene.fighters[view.slot];
  const { colours, rarity, look, body } = view;
  const worn = item && ITEM_LOOKS[item.kind].worn;
  if (view.pose === "out" || !(worn || look.upright || rarity?.motes)) return;
  const moment = { radius: 48, time, progress: view.posedMs / (look.lastsMs ?? 1) };
  const context = over.at(view.at, camera.uprightScale * view.size);
  context.translate(0, -MIDDLE);
  over.layers(rarity?.motes, colours, moment);
  over.layers(look.upright, colours, moment);
  if (!worn) return;
  context.transform(view.side === "left" ? -1 : 1, 0, 0, 1, body.x, body.y + 3);
  over.layers([worn], colours, moment);
}
