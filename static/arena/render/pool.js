/** Keeps one view for each thing in a list that changes from frame to frame, and hides the ones not in use. */

/** @template {{element: HTMLElement}} View */
export class Pool {
  #parent;
  /** @type {Map<string, {views: View[], used: number}>} */
  #groups = new Map();

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /**
   * The next free view among those that share a key.
   * @param {string} key @param {() => View} create @returns {[view: View, hasAppeared: boolean]}
   */
  take(key, create) {
    const group = this.#groups.get(key) ?? { views: [], used: 0 };
    this.#groups.set(key, group);
    const isNew = group.used === group.views.length;
    if (isNew) group.views.push(create());
    const view = group.views[group.used++];
    if (isNew) this.#parent.append(view.element);
    const hasAppeared = isNew || view.element.hidden === true;
    if (hasAppeared) view.element.hidden = false;
    return [view, hasAppeared];
  }

  /** Ends a frame. */
  hideRest() {
    for (const group of this.#groups.values()) {
      for (const { element } of group.views.slice(group.used)) if (!element.hidden) element.hidden = true;
      group.used = 0;
    }
  }
}
