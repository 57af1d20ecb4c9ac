/** The large sprite starts from the small strip, and turns sharp once the full sheet has loaded. */

const showcase = /** @type {HTMLElement} */ (document.querySelector(".pet-showcase"));
const sprite = /** @type {HTMLElement} */ (showcase.querySelector(".sprite"));
const { sheet = "", columns = "", rows = "" } = showcase.dataset;

const image = new Image();
image.fetchPriority = "low";
image.addEventListener("load", () => {
  sprite.style.setProperty("--sheet", `url("${sheet}")`);
  sprite.style.setProperty("--columns", columns);
  sprite.style.setProperty("--rows", rows);
});
image.src = sheet;
