/** What is drawn on canvas round a fighter: the marks at its feet, and what it wears. */

import { PX_PER_UNIT } from "../camera.js";
import { at, disc, haze, hoop, layer, path } from "../looks/art.js";
import { ITEM_LOOKS } from "../looks/items.js";
import { WIND_UPS } from "../looks/poses.js";
import { ENTRANCE_MS } from "../looks/rarities.js";
import { OUTLINES } from "../teams.js";

/** @import {Figure, Frame} from "./painter.js" */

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

/** @param {Figure} figure @param {Frame} frame */
export function drawUnder(figure, { scene, camera, under, time, enteringMs }) {
  const { team } = scene.fighters[figure.slot];
  const { colours, rarity } = figure;
  if (figure.phrase) {
    // Under every mark on the floor and every pet, so that it can hide no warning.
    under.at(figure.at);
    under.label(figure.phrase, 0, 0.3 * camera.petWidth + 12, {
      size: 14,
      colour: "--shadow",
      back: colours["--slot"],
    });
  }
  if (figure.pose === "out") return;
  under.at(figure.at, camera.flatScale, camera.tilt);
  under.layers(rarity?.aura, colours, { radius: 56, time });
  let base = team === null ? BASES[figure.isOwn ? "own" : "other"] : BASES.teams[team];
  if (figure.size > 1 && scene.trial?.roles[figure.slot].phase) base = BASES.enraged;
  under.layers(base, colours, { radius: figure.size > 1 ? 54 : 34, time });
  if (rarity && enteringMs < ENTRANCE_MS) {
    under.at(figure.at, camera.uprightScale).translate(0, -MIDDLE);
    under.layers(rarity.entrance, colours, { radius: 48, time, progress: enteringMs / ENTRANCE_MS });
  }
}

/** After everyone's base, so that none of those covers a wind-up. @param {Figure} figure @param {Frame} frame */
export function drawReach(figure, { scene, camera, under, time, reach }) {
  const { facing, item } = scene.fighters[figure.slot];
  const whose = figure.isFriend ? "friend" : item?.kind === "hammer" ? "hammer" : "foe";
  const layers = figure.pose === "wind-up" ? WIND_UPS[whose] : figure.look.facing;
  if (figure.pose === "out" || !(layers || figure.isOwn)) return;
  const moment = { radius: reach * PX_PER_UNIT, time, progress: figure.posedMs / (figure.look.lastsMs ?? 1) };
  under.at(figure.at, camera.flatScale, camera.tilt).rotate(Math.atan2(facing.y, facing.x));
  if (figure.isOwn) under.layers(ARROW, figure.colours, moment);
  under.layers(layers, figure.colours, moment);
}

/** @param {Figure} figure @param {Frame} frame */
export function drawOver(figure, { scene, camera, over, time }) {
  const { item } = scene.fighters[figure.slot];
  const { colours, rarity, look, body } = figure;
  const worn = item && ITEM_LOOKS[item.kind].worn;
  if (figure.pose === "out" || !(worn || look.upright || rarity?.motes)) return;
  const moment = { radius: 48, time, progress: figure.posedMs / (look.lastsMs ?? 1) };
  const context = over.at(figure.at, camera.uprightScale * figure.size);
  context.translate(0, -MIDDLE);
  over.layers(rarity?.motes, colours, moment);
  over.layers(look.upright, colours, moment);
  if (!worn) return;
  context.transform(figure.side === "left" ? -1 : 1, 0, 0, 1, body.x, body.y + 3);
  over.layers([worn], colours, moment);
}
