/** The vocabulary that the parts of the rules share. Lengths are in rule units, and times in ticks. */

export const TICK_RATE = 60;
export const COUNTDOWN_TICKS = 3 * TICK_RATE;
export const MAX_TICKS = 100 * TICK_RATE;
export const MAX_FIGHTERS = 8;

export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const ATTACK = 16;
export const DASH = 32;
export const GUARD = 64;
export const SPECIAL = 128;
export const DIRECTIONS = UP | DOWN | LEFT | RIGHT;
export const BUTTONS = {
  up: UP,
  down: DOWN,
  left: LEFT,
  right: RIGHT,
  attack: ATTACK,
  dash: DASH,
  guard: GUARD,
  special: SPECIAL,
};
/** Every bit at once. Only the server may send it. */
export const FORFEIT = 255;

// What a fighter is doing: `fighter.action`.
export const FREE = 0;
export const WINDING_UP = 1;
export const STRIKING = 2;
export const DASHING = 3;
export const GUARDING = 4;
export const HURT = 5;
export const DAZED = 6;
export const CASTING = 7;
export const OUT = 8;

// The last thing that befell a fighter: `fighter.blow`.
export const HIT = 0;
export const COUNTER = 1;
export const BLOCKED = 2;
export const BROKEN = 3;
export const DODGED = 4;
export const BURNED = 5;
export const FORFEITED = 6;
export const SIGNATURE = 7;
export const HAZARD = 8;
export const REFLECTED = 9;
export const FADED = 10;
export const ABSORBED = 11;
export const ROUTED = 12;

export const NOBODY = -1;

/** The length of a direction, such as (faceX, faceY). */
export const UNIT = 100;
export const BODY_RADIUS = 460;
/** How far an attack lands, from centre to centre. */
export const REACH = 1550;
/** With the lunge, half a second: long enough for a person to see it over a network, and guard. */
export const WIND_UP_TICKS = 26;
export const STRIKE_TICKS = 14;
export const LUNGE_TICKS = 4;
export const DASH_TICKS = 19;
/** The end of a dash, when the fighter has slowed and can be hit again. */
export const LANDING_TICKS = 7;
export const DASH_COST = 350;
export const FULL_CHARGE = 100;
