/** Every blow throws a pet twice as far. @type {import("./index.js").Twist} */
export default { name: "feathers", everyone: { weight: 50 } };
