/** Draws a scene's shapes and items, by their looks. */

import { PX_PER_UNIT } from "../camera.js";
import { colourOf, DANGER, disc, haze, hoop, icon, layer, NO_GUARD_ICON, wordOf } from "../looks/art.js";
import { lookFor } from "../looks/index.js";
import { ITEM_LOOKS } from "../looks/items.js";
import { NO_COLOURS, paintBitmap } from "./pen.js";

/** @import {Item, Shape} from "../../rules/types.js" */
/** @import {Figure, Frame} from "./painter.js" */

const NO_GUARD = [layer("", [hoop(94, "#fff", 10, { fill: "--shadow" }), icon(NO_GUARD_ICON, "#fff")], 104)];
const LANDED = [
  layer("", [disc(100, "--shadow", 0.45), haze(35, 100, "--tone", 0.5), hoop(95, "--tone", 10)], 104),
];
const FALLING = [
  layer("", [disc(100, "--shadow", 0.27), hoop(95, "--tone", 10, { dash: [22, 15] })], 104),
  layer("grows", [disc(100, "--tone", 0.5)], 104),
];
const ITEM_COLOURS = Object.fromEntries(
  Object.entries(ITEM_LOOKS).map(([kind, { colour }]) => [kind, { "--tone": colour }]),
);

/** @type {CanvasPattern | null} */
let stripes = null;

/** @param {Shape} shape @param {Figure | undefined} caster @param {Frame} frame @param {number} flight the heading of one that flies */
export function drawShape(shape, caster, frame, flight) {
  const { camera, under, over, time } = frame;
  const look = lookFor(shape, frame.scene);
  const [colours, isFriend] = [caster?.colours ?? NO_COLOURS, caster?.isFriend];
  const [radius, length] = [
    shape.radius * PX_PER_UNIT,
    Math.hypot(shape.toX - shape.x, shape.toY - shape.y) * PX_PER_UNIT,
  ];
  const heading = length ? Math.atan2(shape.toY - shape.y, shape.toX - shape.x) : flight;
  const moment = { radius, length, heading, time, isFriend, progress: shape.progress };
  const point = camera.project(shape);

  const context = under.at(point, camera.flatScale, camera.tilt);
  if (length) context.rotate(heading);
  // A friend's trap is nothing to step round.
  context.globalAlpha = isFriend && shape.danger === "floor" ? 0.6 : 1;
  if (shape.isWarning || (caster && shape.danger)) mark(context, shape, moment, colours);
  under.layers(look.floor, colours, moment);
  if (caster?.rarity && look.sound && !length) under.layers([caster.rarity.trim], colours, moment);
  context.globalAlpha = 1;
  if (!look.upright) return;
  over.at(point, camera.uprightScale);
  over.layers(look.upright, colours, moment);
}

/**
 * The floor that a move threatens. A foe's has a thick solid edge, and a friend's a thin dashed one. Where a guard is
 * no use, a foe's is striped. In a green pet's colour, a warning would look safer the nearer its blow came.
 * @param {CanvasRenderingContext2D} context @param {Shape} shape
 * @param {{radius: number, length: number, isFriend?: boolean}} size @param {import("../looks/art.js").Colours} colours
 */
function mark(context, { isWarning, progress, danger }, { radius, length, isFriend }, colours) {
  context.save();
  if (!isFriend) {
    outline(context, radius, length);
    context.fillStyle = danger === "unblockable" ? noGuardStripes(context) : `${DANGER}40`;
    context.fill();
  }
  if (isWarning) {
    outline(context, length ? radius : radius * progress, length * progress);
    Object.assign(context, {
      fillStyle: isFriend ? colourOf("--main", colours) : DANGER,
      globalAlpha: isFriend ? 0.4 : 0.55,
    });
    context.fill();
    context.globalAlpha = 1;
  }
  outline(context, radius + 2, length);
  if (isFriend) context.setLineDash([12, 9]);
  for (const [lineWidth, colour] of isFriend
    ? [[4, "--second"]]
    : [
        [9, "#fff"],
        [5, DANGER],
      ]) {
    Object.assign(context, { lineWidth, strokeStyle: colourOf(String(colour), colours) }).stroke();
  }
  context.restore();
}

/** A foe's warning gets its edge again, over every pet, effect and tag. @param {Shape} shape @param {Frame} frame */
export function drawWarningEdge(shape, { camera, over, time }) {
  const [radius, length] = [
    shape.radius * PX_PER_UNIT,
    Math.hypot(shape.toX - shape.x, shape.toY - shape.y) * PX_PER_UNIT,
  ];
  const context = over.at(camera.project(shape), camera.flatScale, camera.tilt);
  context.rotate(Math.atan2(shape.toY - shape.y, shape.toX - shape.x));
  outline(context, radius + 2, length);
  // One device pixel wide, which is far quicker to draw than any other width.
  Object.assign(context, { lineWidth: 0.9 / camera.flatScale, strokeStyle: "#fff" }).stroke();
  if (shape.danger !== "unblockable") return;
  over.at(camera.project({ x: shape.toX, y: shape.toY + (length ? 0 : shape.radius) }), camera.flatScale);
  over.layers(NO_GUARD, NO_COLOURS, { radius: 22, time });
}

/** @param {CanvasRenderingContext2D} context @param {number} radius @param {number} length */
function outline(context, radius, length) {
  context.beginPath();
  context.roundRect(-radius, -radius, length + 2 * radius, 2 * radius, radius);
}

/** @param {CanvasRenderingContext2D} context */
function noGuardStripes(context) {
  if (stripes) return stripes;
  const tile = paintBitmap(36, 36, (easel) => {
    Object.assign(easel, { fillStyle: "#14060c80" }).fillRect(0, 0, 36, 36);
    Object.assign(easel, { fillStyle: `${DANGER}c0` }).fill(new Path2D("M0 0h18l18 18v18zM0 18l18 18H0z"));
  });
  stripes = /** @type {CanvasPattern} */ (context.createPattern(tile, "repeat"));
  return stripes;
}

/** On the floor, or on its way down to the mark where it will land. @param {Item} item @param {Frame} frame */
export function drawItem(item, { camera, under, over, time }) {
  const { name, colour, drawing } = ITEM_LOOKS[item.kind];
  const point = camera.project(item);
  under.at(point, camera.flatScale, camera.tilt);
  under.layers(item.falling ? FALLING : LANDED, ITEM_COLOURS[item.kind], {
    radius: 42,
    time,
    progress: 1 - item.falling,
  });
  under.at(point);
  under.label(wordOf(name).toUpperCase(), 0, 23 * camera.uprightScale, {
    size: camera.petWidth < 80 ? 10 : 14,
    colour,
  });

  const pen = item.falling ? over : under;
  const context = pen.at(point, camera.uprightScale);
  context.translate(0, item.falling ? -40 - (time ? 90 * item.falling : 0) : -26);
  context.globalAlpha = item.falling ? 0.75 : 1;
  pen.layers([drawing], NO_COLOURS, { radius: item.falling ? 23 : 27, time });
  context.globalAlpha = 1;
}
