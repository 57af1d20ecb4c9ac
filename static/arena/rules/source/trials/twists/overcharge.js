/** Signature moves charge by themselves. @type {import("./index.js").Twist} */
export default { name: "overcharge", everyone: { recharge: 16 } };
