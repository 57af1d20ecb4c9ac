/**
 * The only code of ours inside a brain's sandbox. Both hosts run it as a plain script, and then call `arena`. A brain
 * that tampers with it harms only itself, because a host trusts nothing that comes out.
 */

{
  const MOST_PRINTED = 600;
  /** @type {(view: object) => any} */
  let think;
  let [printed, tick, isLoaded] = ["", 0, false];
  const scope = /** @type {any} */ (globalThis);

  /** @param {unknown} value */
  const show = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  /** @param {unknown[]} values */
  const log = (...values) => {
    printed = `${printed}${tick}: ${values.map(show).join(" ").slice(0, MOST_PRINTED)}\n`.slice(
      -MOST_PRINTED,
    );
  };
  scope.console = { log, info: log, warn: log, error: log, debug: log };

  const arena = {
    /** @param {number} luck the seed of Math.random */
    start(luck) {
      Math.random = () => {
        luck = (luck + 0x9e3779b9) | 0;
        const mixed = Math.imul(luck ^ (luck >>> 16), 0x21f0aaad);
        return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
      };
    },
    /** Once the file has been run as the module of this name. @param {string} name */
    connect(name) {
      scope.thrown = new Error("The file never finished loading.");
      import(name)
        .then((module) => {
          think = module.think;
          if (typeof think !== "function") throw new Error("The file must have: export function think(view)");
          isLoaded = true;
        })
        .catch((error) => (scope.thrown = error));
    },
    isLoaded: () => isLoaded,
    /** @param {string} json the view @returns {number} the input byte */
    turn(json) {
      const view = JSON.parse(json);
      tick = view.tick;
      const answer = think(view) ?? {};
      if (typeof answer !== "object" || answer instanceof Promise) {
        throw new TypeError("think must return an object such as {x, y, attack}, and cannot be async.");
      }
      const [x, y] = [Number(answer.x) || 0, Number(answer.y) || 0];
      // Each of the eight ways takes 45 degrees.
      const [across, along] = [Math.abs(x) > 0.4142 * Math.abs(y), Math.abs(y) > 0.4142 * Math.abs(x)];
      const way = (along ? (y < 0 ? 1 : 2) : 0) | (across ? (x < 0 ? 4 : 8) : 0);
      const { attack, dash, guard, special } = answer;
      return way | (attack ? 16 : 0) | (dash ? 32 : 0) | (guard ? 64 : 0) | (special ? 128 : 0);
    },
    /** The line of what was last thrown, a space, and its message. */
    describe() {
      const { thrown } = scope;
      return `${/brain\.js:(\d+)/.exec(thrown?.stack)?.[1] ?? 0} ${String(thrown).slice(0, 160)}`;
    },
    printed: () => printed,
  };
  Object.defineProperty(scope, "arena", { value: Object.freeze(arena) });
}
