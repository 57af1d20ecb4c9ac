import { circle, line } from "../shapes.js";
import { ahead, blast, foesCaughtIn, isStopped, spot, track } from "./parts.js";

const CAST = 22;
const SPEED = 150;
const FLIES_FOR = 48;
const BURSTS_AT = CAST + FLIES_FOR;
const BURST_SHOWS_FOR = 14;
const RANGE = SPEED * FLIES_FOR;
const RADIUS = 330;
const BURST_RADIUS = 900;
const BURST = { damage: 30, push: 280 };

/** A shot that bursts on whatever it meets. Step aside, guard, or put a pillar in the way. @type {import("./index.js").Move} */
export default {
  name: "fireball",
  castTicks: CAST,
  lasts: BURSTS_AT + BURST_SHOWS_FOR,
  range: RANGE,
  run(state, fighter) {
    if (fighter.moveAge <= CAST) return track(state, fighter, RANGE);
    if (fighter.moveAge > BURSTS_AT) return;
    const ball = ahead(fighter, spot(fighter), SPEED);
    ({ x: fighter.moveX, y: fighter.moveY } = ball);
    const hasMet = isStopped(state, ball, 0) || foesCaughtIn(state, fighter, ball, RADIUS).length > 0;
    if (!hasMet && fighter.moveAge < BURSTS_AT) return;
    fighter.moveAge = BURSTS_AT;
    blast(state, fighter, ball, BURST_RADIUS, BURST);
  },
  shapes(_, fighter) {
    const [age, ball] = [fighter.moveAge, spot(fighter)];
    if (age > BURSTS_AT)
      return [circle("burst", ball, BURST_RADIUS, { progress: (age - BURSTS_AT) / BURST_SHOWS_FOR })];
    const progress = Math.min(1, age / CAST);
    const path = line("aim", ball, ahead(fighter, ball, 3000), RADIUS, {
      isWarning: true,
      progress,
      danger: "blockable",
    });
    return age > CAST ? [path, circle("fireball", ball, RADIUS)] : [path];
  },
  isWanted: (_, __, gap) => gap < 4000,
};
