/** Nothing but ropes. @type {import("./index.js").Arena} */
export default { name: "ring", fixtures: () => [], shapes: () => [] };
