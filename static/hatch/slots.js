/** The file inputs of step 2: sorting dropped files into them by name, and showing what each holds. */
import { gettext, number } from "../js/i18n.js";

const SHEET = "sheet";

/**
 * The state that a file is named for, by the rule of `state_of` in pets/hatching/arguments.py.
 * @param {string} filename
 * @param {string[]} states
 */
function stateOf(filename, states) {
  const spaced = filename.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const words = spaced.match(/[a-z]+/g) ?? [];
  if (words.at(-2) === "guide") return undefined;
  return words
    .flatMap((word, at) => [word, `${words[at - 1]}-${word}`])
    .findLast((name) => states.includes(name));
}

class Slot {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.state = element.dataset.state ?? "";
    this.input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    this.thumbnail = "";
    this.remove = Object.assign(document.createElement("button"), {
      type: "button",
      className: "button secondary small",
      textContent: "×",
      ariaLabel:
        this.state === SHEET
          ? gettext("Remove the sheet file")
          : gettext("Remove the %(state)s file", { state: this.state }),
    });
    element.append(this.remove);
    this.remove.addEventListener("click", () => {
      this.put();
      this.input.focus();
    });
    this.input.addEventListener("change", () => this.show());
    this.show();
  }

  get file() {
    return this.input.files?.[0];
  }

  /** @param {File} [file] none empties the slot */
  put(file) {
    const transfer = new DataTransfer();
    if (file) transfer.items.add(file);
    this.input.files = transfer.files;
    this.show();
  }

  show() {
    URL.revokeObjectURL(this.thumbnail);
    this.thumbnail = this.file ? URL.createObjectURL(this.file) : "";
    this.element.style.setProperty("--art", this.file ? `url("${this.thumbnail}")` : "none");
    this.element.classList.toggle("filled", Boolean(this.file));
    this.remove.hidden = !this.file;
    this.input.ariaInvalid = null;
  }
}

export class Slots {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    const elements = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".slot"));
    this.slots = [...elements].map((element) => new Slot(element));
  }

  /**
   * A single file goes where it was dropped; failing that, by its name; failing that, it is a sheet.
   * @param {File[]} files
   * @param {Element | null} [target]
   * @returns {string} what happened, for the person who dropped them
   */
  place(files, target) {
    const unplaced = [];
    const states = this.slots.map((slot) => slot.state).filter((state) => state !== SHEET);
    for (const file of files) {
      const alone = files.length === 1;
      const slot =
        this.slots.find((each) => alone && each.element.contains(target ?? null)) ??
        this.slots.find(
          (each) => each.state === (stateOf(file.name, states) ?? stateOf(file.name, [SHEET])),
        ) ??
        this.slots.find((each) => alone && each.state === SHEET && this.stripCount() === 0);
      if (slot) slot.put(file);
      else unplaced.push(file.name);
    }
    const strips = this.stripCount();
    const hasSheet = this.slots.some((slot) => slot.state === SHEET && slot.file);
    const summary =
      hasSheet && !strips
        ? gettext("Taken as a ready-made sheet.")
        : gettext("%(chosen)s of %(wanted)s strips chosen.", {
            chosen: strips,
            wanted: this.slots.length - 1,
          });
    return unplaced.length
      ? gettext("%(summary)s Not named for an animation: %(files)s.", { summary, files: unplaced.join(", ") })
      : summary;
  }

  stripCount() {
    return this.slots.filter((slot) => slot.state !== SHEET && slot.file).length;
  }

  /** Why the files are too large to be worth sending, or "". */
  oversize() {
    const { maxPicture, maxTotal } = this.form.dataset;
    /** @param {number} bytes */
    const megabytes = (bytes) => {
      const tenths = Math.ceil((bytes / 2 ** 20) * 10);
      return `${number(tenths / 10, tenths % 10 ? 1 : 0)} MiB`;
    };
    const files = this.slots.flatMap((slot) => slot.file ?? []);
    const large = files.find((file) => file.size > Number(maxPicture));
    if (large)
      return gettext("%(name)s is %(size)s; the limit is %(limit)s.", {
        name: large.name,
        size: megabytes(large.size),
        limit: megabytes(Number(maxPicture)),
      });
    const total = files.reduce((sum, file) => sum + file.size, 0);
    if (total <= Number(maxTotal)) return "";
    return gettext("The files come to %(size)s; the limit is %(limit)s.", {
      size: megabytes(total),
      limit: megabytes(Number(maxTotal)),
    });
  }

  /** @param {(string | undefined)[]} states those that the server found fault with */
  flag(states) {
    for (const slot of this.slots) slot.input.ariaInvalid = states.includes(slot.state) ? "true" : null;
  }
}
