/** Plays the rounds that server.py asks for, and gives it each one's samples. */

import { loadRules } from "../../static/arena/rules/load.js";
import { dice } from "../dice.js";
import { Person } from "../people.js";
import { SCRIPTS } from "../scripts.js";
import { Browser } from "./browser.js";
import { Clock } from "./clock.js";
import { Line } from "./line.js";
import { applyingTimes, corrections, responseTimes, seeingTimes, truthOf } from "./measure.js";
import { ask, Relay } from "./relay.js";

/** The time in the room before the round starts, in which the server measures pings. */
const LOBBY_MS = 4000;
const stats = { power: 50, speed: 50, defense: 50, stamina: 50 };

for (let round = ask("next_round"); round; round = ask("next_round")) {
  /** @type {{version: number, script: string, seed: number, pings: number[]}} */
  const { version, script, seed, pings } = round;
  const rules = await loadRules(version);
  const [clock, random] = [new Clock(), dice(seed)];
  // Everyone has the same move, so that only the lines differ. Version 1 has no moves or arenas.
  const pick = (/** @type {string[]} */ names = []) => names[Math.floor(random() * names.length)];
  const [map, move] = [pick(rules.MAPS), pick(rules.MOVES)];
  const setup = { seed, map, fighters: pings.map(() => ({ stats, move, bot: 0 })) };
  const lines = pings.map((ping) => new Line(clock, ping, random));
  const relay = new Relay(clock, lines);
  const browsers = lines.map((line, slot) => {
    const person = new Person(rules, SCRIPTS[script], slot, random);
    const start = { type: slot ? "room" : "host", epoch: 1, tick: 0, log: [], alone: false };
    clock.at(LOBBY_MS, () => line.sendToBrowser(JSON.stringify(start)));
    return new Browser(rules, setup, slot, { clock, line, person, random });
  });
  clock.runUntil(() => relay.isOver);

  const { windUps, winner } = truthOf(rules, setup, relay.applied);
  const timeOf = (/** @type {number} */ tick) =>
    browsers[0].tickZeroAt + ((tick + 1) * 1000) / rules.TICK_RATE;
  const players = browsers.map((browser, slot) => ({
    seeing: seeingTimes(browser, slot, windUps, timeOf),
    applying: applyingTimes(
      browser,
      relay.applied.filter((input) => input.slot === slot),
      timeOf,
    ),
    response: responseTimes(browser, rules, slot),
    corrections: corrections(browser, rules, slot).map((size) => Math.round(size * 1000) / 1000),
  }));
  ask("finish_round", winner, players);
}
