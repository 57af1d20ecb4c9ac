import { distance } from "../../maths.js";

const HEEL = 1500;

/** Keeps near slot 0, and never fights. @type {import("./index.js").Behaviour} */
export default {
  name: "follower",
  input: ({ fighters: [leader] }, bot, { go }) =>
    distance(bot, leader) > HEEL ? go(leader.x - bot.x, leader.y - bot.y) : 0,
};
