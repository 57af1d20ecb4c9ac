/** What a brain sees and answers. Lengths are in rule units, with (0, 0) at the centre and y running down. */

export interface Point {
  x: number;
  y: number;
}

export interface Pet extends Point {
  slot: number;
  pose: "free" | "wind-up" | "strike" | "dash" | "guard" | "hurt" | "dazed" | "special" | "out";
  /** Of length 1. */
  facing: Point;
  isMoving: boolean;
  health: number;
  maxHealth: number;
  energy: number;
  maxEnergy: number;
  canAttack: boolean;
  canDash: boolean;
  canGuard: boolean;
  canSpecial: boolean;
  /** Its signature move, and the charge towards it, from 0 to 1. */
  move: string;
  charge: number;
  /** What it carries, and the share of its time that is left. */
  item: { kind: "hammer" | "boots" | "bubble"; left: number } | null;
  /** For avoiding the fight. */
  fading: "soon" | "now" | null;
  /** Totals for the round. `blocks` counts the blows that it has guarded. */
  feats: { blocks: number; slams: number; pickups: number; revives: number };
  /**
   * `lost` is all the health that it has lost, and `blows` changes with each blow. `last` is that blow's kind: "hit",
   * "counter", "block", "break", "dodge", "signature", "hazard", "reflect", "absorb", "burn" or "fade".
   */
  wounds: { lost: number; blows: number; last: string };
}

/** Everything within `radius` of the line from (x, y) to (toX, toY), which may be one point. */
export interface Shape extends Point {
  /**
   * An arena has "pillar", "lava", "bumper", "saw" and "track". A move shows its own name, or else "aim" (fireball and
   * hook), "burst" (fireball), "quake" (slam), "slash" (blink), "snap" (trap), "shatter", "shards" (shell) or "lane" (ram).
   */
  kind: string;
  toX: number;
  toY: number;
  radius: number;
  /** Whose move it is, or null for the arena's own. */
  slot: number | null;
  /** It shows where something is about to happen. `progress` runs from 0 to 1. */
  isWarning: boolean;
  progress: number;
  /** A solid shape is a wall, and a floor shape hurts whoever is in it. */
  danger: "solid" | "floor" | "blockable" | "unblockable" | null;
}

export interface View {
  tick: number;
  /** Current. */
  me: Pet;
  /** Those still standing, from the nearest. They, the items and the shapes are late. */
  foes: (Pet & { distance: number })[];
  allies: (Pet & { distance: number })[];
  /** `falling` goes from 1, when an item is announced, to 0, when it can be picked up. */
  items: (Point & { kind: string; falling: number })[];
  shapes: Shape[];
  /** The safe area, which starts to close at the tick `startsAt`. */
  zone: Point & { radius: number; startsAt: number };
  /** The arena's name, and the radius of its floor. */
  map: string;
  radius: number;
  /** How far an attack lands, from centre to centre. */
  reach: number;
}

/** Whatever is missing is off. It is held until the next answer. */
export interface Answer {
  /** A direction of any length, which is rounded to the eight ways. */
  x?: number;
  y?: number;
  attack?: boolean;
  dash?: boolean;
  guard?: boolean;
  special?: boolean;
}
