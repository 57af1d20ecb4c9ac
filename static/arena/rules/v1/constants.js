/** The vocabulary that the rules share with their callers. Lengths are in rule units, times in ticks. */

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
export const FORFEIT = 128;

// What a fighter is doing: `fighter.action`.
export const FREE = 0;
export const WINDING_UP = 1;
export const STRIKING = 2;
export const DASHING = 3;
export const GUARDING = 4;
export const HURT = 5;
export const DAZED = 6;
export const OUT = 7;

// The last thing that befell a fighter: `fighter.blow`.
export const HIT = 0;
export const COUNTER = 1;
export const BLOCKED = 2;
export const BROKEN = 3;
export const DODGED = 4;
export const BURNED = 5;
export const FORFEITED = 6;

export const NOBODY = -1;

/** The length of the vector (faceX, faceY); at 14 a diagonal is very nearly (10, 10). */
export const FACE = 14;
export const BODY_RADIUS = 460;
/** How far an attack lands, from centre to centre. */
export const REACH = 1550;
export const WIND_UP_TICKS = 18;
export const STRIKE_TICKS = 12;
export const DASH_TICKS = 19;
/** The end of a dash, when the fighter has slowed and can be hit again. */
export const LANDING_TICKS = 7;
export const DASH_COST = 300;

export const ZONE_STARTS = COUNTDOWN_TICKS + 18 * TICK_RATE;
export const ZONE_CLOSED = COUNTDOWN_TICKS + 75 * TICK_RATE;
