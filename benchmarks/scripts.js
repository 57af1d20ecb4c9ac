/** What the scripted people of people.js play. */

import { FOUND } from "./loopholes/found.js";
import { following, toItem, WAYS } from "./loopholes/patterns.js";

/** @import {Script} from "./people.js" */

export const FEINT = { looks: 8, guards: 1, fetches: 4, from: 1.6 };

/** @type {Record<string, Script>} */
export const SCRIPTS = {
  mash: ({ toward }, { attack }) => toward | attack,
  react({ foe, gap, toward, tap, sinceWindUp }, { guard }) {
    if (foe.pose === "dazed") return toward | (gap < 1.1 ? tap : 0);
    return sinceWindUp < 5 ? guard : toward | (gap < 1.1 ? tap : 0);
  },
  turtle({ foe, gap, toward, tap }, { guard }) {
    if (foe.pose === "dazed") return toward | (gap < 1.1 ? tap : 0);
    return gap < 1.4 ? guard : toward;
  },
  hit_and_run({ own, gap, toward, away, tap }) {
    if (own.pose === "wind-up") return toward;
    return own.canAttack ? toward | (gap < 1.15 ? tap : 0) : away;
  },
  kite: ({ away }, { attack }) => away | attack,
  run: (view, buttons) => (view.foes > 1 ? view.away : SCRIPTS.hit_and_run(view, buttons)),
  /** As `react`, but it never attacks first. */
  wait(view, buttons) {
    if (view.foe.pose === "dazed" || view.sinceWindUp < 5) return SCRIPTS.react(view, buttons);
    return view.gap > 1 ? view.toward : 0;
  },
  /** Dashes in, for the short wind-up that follows a dash. */
  rush({ own, gap, toward }, { attack, dash }) {
    return toward | attack | (own.canDash && own.canAttack && gap < 2.4 && gap > 1.3 ? dash : 0);
  },
  camp: ({ gap, toCentre }, { attack }) => toCentre | (gap < 1.3 ? attack : 0),
  /** Draws a guard with a wind-up, and dashes through it. It attacks out of the dash, and taps guard against a swing. */
  feint(view, { attack, dash, guard }) {
    const { own, foe, gap, tap, notes, sinceWindUp } = view;
    const toward = WAYS.toward(view);
    notes.wound = own.pose === "wind-up" ? (notes.wound ?? 0) + 1 : 0;
    if (own.pose === "dash") notes.isRushing = 1;
    else if (own.pose !== "wind-up") notes.isRushing = 0;
    if (own.pose === "dash") return toward | attack;
    if (foe.pose === "dazed" && gap < 1.3) return view.toward | tap;
    if (notes.wound >= FEINT.looks && own.canDash && !notes.isRushing) return toward | dash;
    if (sinceWindUp < FEINT.guards && !notes.isRushing) return guard;
    return (toItem(view, FEINT.fetches) ?? view.toward) | (gap < FEINT.from ? tap : 0);
  },
  /** The answer to a feint: it swings first, lets a wind-up pass, and guards when it sees the dash. */
  call_the_bluff(view, { guard }) {
    const { foe, gap, toward, tap, sinceDash } = view;
    if (foe.pose === "dazed") return toward | (gap < 1.3 ? tap : 0);
    return sinceDash < 6 ? guard : (toItem(view, FEINT.fetches) ?? toward) | (gap < 1.3 ? tap : 0);
  },
  ...Object.fromEntries(Object.entries(FOUND).map(([name, pattern]) => [name, following(pattern)])),
};
