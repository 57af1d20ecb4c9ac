/** The ways to choose files: the input, a folder dialog, and dropping files or a folder on the page. */

/** @typedef {import("./package.js").Chosen} Chosen */

const MAX_FILES = 500;

/** @param {Iterable<File>} files @returns {Chosen} */
const byPath = (files) => new Map([...files].map((file) => [file.webkitRelativePath || file.name, file]));

/** @param {FileSystemEntry} entry @param {Chosen} into */
async function collect(entry, into) {
  if (into.size >= MAX_FILES || entry.name.startsWith(".") || entry.name === "node_modules") return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    into.set(entry.fullPath.slice(1), await new Promise((resolve, reject) => file.file(resolve, reject)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) {
    for (const child of batch) await collect(child, into);
  }
}

/** @param {DataTransfer} transfer must be read before the first await, which empties it */
async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return byPath(transfer.files);
  /** @type {Chosen} */
  const chosen = new Map();
  for (const entry of entries) if (entry) await collect(entry, chosen);
  return chosen;
}

/**
 * @param {HTMLInputElement} input is emptied, so that choosing the same file again, corrected, is noticed
 * @param {HTMLElement} folderButton
 * @param {(chosen: Promise<Chosen>) => void} take
 */
export function onChoice(input, folderButton, take) {
  const folderInput = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  for (const source of [input, folderInput]) {
    const takeFiles = () => {
      if (source.files?.length) take(Promise.resolve(byPath(source.files)));
      source.value = "";
    };
    source.addEventListener("change", takeFiles);
    takeFiles(); // chosen before this script ran
  }
  folderButton.hidden = !matchMedia("(pointer: fine)").matches;
  folderButton.addEventListener("click", () => folderInput.click());

  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(dropped(event.dataTransfer));
  });
}
