import { ATTACK, REACH } from "../../constants.js";

/** Walks up and attacks, and does nothing else. A guard always answers it. @type {import("./index.js").Behaviour} */
export default {
  name: "brute",
  input: (_, bot, { foe, gap, go }) => (gap < REACH ? ATTACK : go(foe.x - bot.x, foe.y - bot.y)),
};
