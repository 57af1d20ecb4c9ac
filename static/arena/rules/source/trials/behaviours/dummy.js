/** Stands still. @type {import("./index.js").Behaviour} */
export default { name: "dummy", input: () => 0 };
