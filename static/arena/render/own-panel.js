/** Your own bars in the top corner, and the state of your buttons. */

import { LOW_HEALTH } from "./looks/art.js";
import { MOVE_LOOKS, moveIcon } from "./looks/moves.js";
import { dress, part, setData, setFill, setMarkup, setText } from "./parts.js";
import { teamBadge } from "./teams.js";

const STEPS = 20;

export class OwnPanel {
  /** @param {HTMLElement} root @param {import("./types.js").CastMember} member */
  constructor(root, member) {
    const panel = part(root, "own-panel");
    /** @param {string} name */
    const every = (name) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(`[data-${name}]`)]);
    this.root = root;
    this.healthBar = part(panel, "health-bar");
    this.healthText = part(panel, "health-text");
    this.energyBar = part(panel, "energy-bar");
    this.badge = part(panel, "badge");
    this.charges = every("own-charge");
    this.icons = every("own-move-icon");
    this.names = every("own-move-name");
    dress(part(panel, "sprite"), member);
    setText(part(panel, "name"), member.pet);
  }

  /** @param {import("../rules/types.js").Fighter} own */
  draw(own) {
    setFill(this.healthBar, own.health / own.maxHealth);
    setFill(this.energyBar, own.energy / own.maxEnergy, STEPS);
    setText(this.healthText, `${own.health}/${own.maxHealth}`);
    setData(this.healthBar, "low", own.health < LOW_HEALTH * own.maxHealth);
    setMarkup(this.badge, own.team, teamBadge);
    setData(this.root, "tired", !own.canDash);
    setData(this.root, "unguarded", !own.canGuard);
    setData(this.root, "moveCharge", own.move === null ? "none" : own.charge >= 1 ? "ready" : "charging");
    if (own.move === null) return;
    for (const bar of this.charges) setFill(bar, own.charge, STEPS);
    for (const icon of this.icons) setMarkup(icon, own.move, moveIcon);
    for (const name of this.names) setText(name, MOVE_LOOKS[own.move].name);
  }
}
