/** "Made with an image model" shows a licence and an author, but only where nobody has given one. */

/**
 * @param {HTMLFormElement} form
 * @param {(name: string) => string} stated what pet.json says for a field
 * @returns {() => void} call it whenever `stated` may have changed
 */
export function watchPresets(form, stated) {
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const presets = { license: form.dataset.imageModelLicence ?? "", author: form.dataset.handle ?? "" };
  /** @type {Set<string>} fields that show a preset */
  const shown = new Set();
  /** @type {Set<string>} fields that were edited since the box last changed */
  const edited = new Set();

  /** Chromium ignores an empty value given to a group of radios. @param {string} name @param {string} value */
  function show(name, value) {
    const radio = form.querySelector(`[type=radio][name=${name}][value="${CSS.escape(value)}"]`);
    if (radio instanceof HTMLInputElement) radio.checked = true;
    else field(name).value = value;
  }

  function update() {
    for (const [name, value] of Object.entries(presets)) {
      if (shown.delete(name)) show(name, "");
      if (!field("image_model").checked || field(name).value || stated(name) || edited.has(name)) continue;
      show(name, value);
      shown.add(name);
    }
  }

  /** @param {Event} event */
  function noteEdit({ target, type }) {
    // A click on the radio that is already checked fires no input event, but it is a choice.
    if (!(target instanceof HTMLInputElement) || (type === "click" && target.type !== "radio")) return;
    shown.delete(target.name);
    edited.add(target.name);
    if (target.name !== "image_model") return;
    edited.clear();
    update();
  }

  form.addEventListener("input", noteEdit);
  form.addEventListener("click", noteEdit);
  // A preset that was sent as a choice would override pet.json. The server fills the gaps by itself.
  form.addEventListener("formdata", ({ formData }) => {
    for (const name of shown) formData.set(name, "");
  });
  update();
  return update;
}
