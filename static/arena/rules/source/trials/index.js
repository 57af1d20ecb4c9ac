/**
 * A trial is a round for one person, in slot 0, against a designed cast. Its setup adds twists, goals and a role for
 * each fighter. An ordinary round has no trial, and nothing in this folder touches it.
 */

import { gainCharge } from "../body.js";
import { COUNTDOWN_TICKS, TICK_RATE } from "../constants.js";
import { ITEMS } from "../items.js";
import { endIfDecided } from "./endings.js";
import { checkedGoal } from "./goals.js";
import { runPhases } from "./phases.js";
import { formOf, formsOf, takeForm } from "./roles.js";
import { tallyCast } from "./tallies.js";
import { TWIST_TABLE, twistIndex } from "./twists.js";
import { holdBack, sendInWaves } from "./waves.js";

/** @import {Fighter, Setup, State} from "../state.js" */
/**
 * @typedef {object} TrialSetup
 * @property {string[]} [twists]
 * @property {import("./goals.js").Goal[]} [goals]
 * @property {number} [lasts] seconds. Slot 0 also wins by standing for this long
 *
 * @typedef {object} Trial all fixed by the setup
 * @property {number[]} twists indices into TWIST_TABLE
 * @property {import("./goals.js").Goal[]} goals
 * @property {number | null} item the only kind that drops, as an index into ITEMS
 * @property {number} endsAt the tick at which slot 0 has held out, or 0
 * @property {import("./roles.js").Form[][]} forms by slot, and then by phase
 */

const RECHARGES_EVERY = TICK_RATE / 2;

/** @param {State} state as an ordinary round would start @param {Setup} setup */
export function startTrial(state, { trial = {}, fighters }) {
  const twists = (trial.twists ?? []).map(twistIndex);
  const changes = twists.map((index) => TWIST_TABLE[index].everyone ?? {});
  const item = twists.map((index) => TWIST_TABLE[index].item).find(Boolean);
  state.trial = {
    twists,
    item: item ? ITEMS.indexOf(item) : null,
    goals: (trial.goals ?? []).map(checkedGoal),
    endsAt: trial.lasts ? COUNTDOWN_TICKS + trial.lasts * TICK_RATE : 0,
    forms: state.fighters.map((fighter) => formsOf(fighter, fighters[fighter.slot].role ?? {}, changes)),
  };
  for (const index of twists) state.zoneLead += TWIST_TABLE[index].zoneLead ?? 0;
  for (const fighter of state.fighters) {
    takeForm(state, fighter);
    fighter.health = fighter.maxHealth;
    fighter.revived = formOf(state, fighter).isRevivable ? 0 : 1;
    holdBack(state, fighter);
  }
}

/** Runs before the tick's blows land, so that it can throw its own. @param {State} state @param {Trial} trial @param {Fighter[]} standing */
export function runTrial(state, trial, standing) {
  for (const fighter of standing) {
    const { recharge, fades } = formOf(state, fighter);
    tallyCast(fighter);
    if (state.tick % RECHARGES_EVERY === 0) gainCharge(fighter, recharge / 2);
    if (!fades || trial.endsAt) fighter.lull = 0;
    runPhases(state, fighter);
  }
  for (const index of trial.twists) TWIST_TABLE[index].run?.(state, standing);
}

/** Runs once the tick's harm is done. @param {State} state @param {Trial} trial */
export function settleTrial(state, trial) {
  endIfDecided(state, trial);
  sendInWaves(state);
}
