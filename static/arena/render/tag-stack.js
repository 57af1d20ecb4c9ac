/** Keeps the tags over the pets on the screen and clear of each other, by lifting the one that is further back. */

/** @import {Camera} from "./camera.js" */
/** @import {FighterView} from "./fighter-view.js" */

/** The badges and the health figure hang outside a tag's own box, by about this much together. */
const OVERHANG_PX = 26;
const GAP_PX = 3;
/** Any higher, and nobody could tell whose tag it is. It is enough to clear two others. */
const HIGHEST_LIFT_PX = 90;
const EASE_MS = 90;

export class TagStack {
  #tags;
  /** Sizes come from an observer, because to measure on every frame would force a layout. */
  #observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const tag = this.#tags.find(({ view }) => view.tag.element.contains(target));
      if (tag) [tag.width, tag.height] = [contentRect.width + OVERHANG_PX, contentRect.height + GAP_PX];
    }
  });

  /** @param {FighterView[]} views */
  constructor(views) {
    this.#tags = views.map((view) => ({ view, width: 0, height: 0, lift: 0, x: 0, bottom: 0 }));
    for (const view of views) this.#observer.observe(view.tag.element.children[0]);
  }

  /** Call after the views are drawn. @param {Camera} camera @param {number} elapsedMs */
  place(camera, elapsedMs) {
    const ease = 1 - Math.exp(-elapsedMs / EASE_MS);
    // By where they are drawn now, so that the tags of two pets side by side do not keep changing places.
    const tags = this.#tags.sort((one, other) => other.view.at.y - other.lift - (one.view.at.y - one.lift));
    for (const [index, tag] of tags.entries()) {
      const { at, pose } = tag.view;
      const head = at.y - 1.04 * camera.petWidth * tag.view.size;
      tag.x = camera.keepInView(at.x, tag.width / 2);
      tag.bottom = head;
      for (const lower of tags.slice(0, index)) {
        if (pose === "out" || lower.view.pose === "out") continue;
        const isInLine = Math.abs(tag.x - lower.x) < (tag.width + lower.width) / 2;
        const isClearBelow = tag.bottom - tag.height >= lower.bottom;
        if (isInLine && !isClearBelow) tag.bottom = Math.min(tag.bottom, lower.bottom - lower.height);
      }
      tag.bottom = Math.max(tag.bottom, head - HIGHEST_LIFT_PX);
      tag.lift += (head - tag.bottom - tag.lift) * ease;
      tag.view.tag.element.style.transform = `translate(${tag.x}px, ${head - Math.round(tag.lift)}px)`;
    }
  }

  destroy() {
    this.#observer.disconnect();
  }
}
