/** Just enough of the zip format to read a pet's two files. */
import { gettext, number } from "../js/i18n.js";

/** @typedef {Map<string, () => Promise<Blob>>} Listing files by path, not read yet */

const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const LONGEST_COMMENT = 0xffff;
/** In place of a number that is given in a Zip64 record. Cloud drives write those even for a small download. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 1;
const MOST_ENTRIES = 10_000;

const DAMAGED = gettext(
  "The zip is damaged or cut short. Make a plain zip of pet.json and the sprite sheet.",
);

/**
 * @param {Blob} zip
 * @param {number} maxBytes the most that one file may unpack to
 * @returns {Promise<Listing>} it, and reading a file from it, reject with a message for the zip's owner
 */
export async function listZip(zip, maxBytes) {
  const view = new DataView(await zip.arrayBuffer());
  /** @type {Listing} */
  const listing = new Map();
  try {
    for (const entry of entriesOf(view)) {
      listing.set(entry.name.replace(/[\\\x2f]+/g, "/").replace(/^\.\//, ""), () =>
        read(zip, entry, maxBytes),
      );
      if (listing.size > MOST_ENTRIES) break;
    }
  } catch {
    throw new Error(DAMAGED);
  }
  if (listing.size <= MOST_ENTRIES) return listing;
  throw new Error(
    gettext("The zip holds more than %(limit)s files. Make a plain zip of pet.json and the sprite sheet.", {
      limit: number(MOST_ENTRIES),
    }),
  );
}

/** @typedef {{name: string, flags: number, method: number, start: number, packedSize: number}} Entry */

/** Throws a RangeError on reading outside the zip. @param {DataView} view @returns {Generator<Entry>} */
function* entriesOf(view) {
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  const wide = (/** @type {number} */ at) => Number(view.getBigUint64(at, true));

  let end = view.byteLength - 22;
  while (long(end) !== DIRECTORY_END) {
    if (--end < view.byteLength - 22 - LONGEST_COMMENT) throw new RangeError();
  }
  const isZip64 = end >= 20 && long(end - 20) === ZIP64_LOCATOR;

  for (let at = isZip64 ? wide(wide(end - 12) + 48) : long(end + 16); long(at) === DIRECTORY_ENTRY; ) {
    const extras = at + 46 + short(at + 28);
    const comment = extras + short(at + 30);
    let field = extras;
    while (field < comment && short(field) !== ZIP64_FIELD) field += 4 + short(field + 2);
    let widened = 0;
    const [, packedSize, header] = [long(at + 24), long(at + 20), long(at + 42)].map((stated) =>
      stated === SEE_ZIP64 ? wide(field + 4 + 8 * widened++) : stated,
    );
    yield {
      name: nameOf(new Uint8Array(view.buffer, at + 46, short(at + 28))),
      flags: short(at + 8),
      method: short(at + 10),
      start: header + 30 + short(header + 26) + short(header + 28),
      packedSize,
    };
    at = comment + short(at + 32);
  }
}

/** A name in a legacy encoding is garbled, but stays distinct from the others. @param {Uint8Array} bytes */
function nameOf(bytes) {
  const name = new TextDecoder().decode(bytes);
  return name.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : name;
}

/** @param {Blob} zip @param {Entry} entry @param {number} maxBytes */
async function read(zip, { name, flags, method, start, packedSize }, maxBytes) {
  if (flags & ENCRYPTED)
    throw new Error(
      gettext("“%(name)s” in the zip is protected by a password. Zip it again without one.", { name }),
    );
  const packed = zip.slice(start, start + packedSize);
  if (method === STORED) return packed;
  if (method !== DEFLATED)
    throw new Error(
      gettext("“%(name)s” in the zip is compressed by a method other than Deflate. Make a plain zip.", {
        name,
      }),
    );
  const unpacked = await inflate(packed, maxBytes).catch(() => Promise.reject(new Error(DAMAGED)));
  if (!unpacked)
    throw new Error(
      gettext("“%(name)s” in the zip unpacks to more than the limit of %(limit)s MiB.", {
        name,
        limit: maxBytes / 2 ** 20,
      }),
    );
  return unpacked;
}

/** @param {Blob} packed @param {number} maxBytes @returns {Promise<Blob | null>} null if it is too large */
async function inflate(packed, maxBytes) {
  const reader = packed
    .stream()
    .pipeThrough(inSlices())
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .getReader();
  const chunks = [];
  for (let size = 0; size <= maxBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** A browser unpacks the whole of each chunk that it is given, and one megabyte can hold a thousand. */
function inSlices(size = 16 * 1024) {
  return new TransformStream({
    transform(chunk, output) {
      for (let at = 0; at < chunk.length; at += size) output.enqueue(chunk.subarray(at, at + size));
    },
  });
}
