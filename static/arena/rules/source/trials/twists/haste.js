/** Everyone runs faster, and rests half as long between attacks. @type {import("./index.js").Twist} */
export default { name: "haste", everyone: { pace: 135, rest: 50 } };
