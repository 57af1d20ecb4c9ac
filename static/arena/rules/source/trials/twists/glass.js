/** Fighters deal double damage, with the usual knockback. @type {import("./index.js").Twist} */
export default { name: "glass", everyone: { might: 200, weight: 200 } };
