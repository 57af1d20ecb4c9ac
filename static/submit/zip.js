/** Just enough of the zip format to read a pet's two files. Judging the zip is the server's job. */

/** @typedef {Map<string, () => Promise<Blob>>} Listing files by path, not read yet */

const DIRECTORY_END = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;

/**
 * @param {Blob} zip
 * @param {number} maxBytes the most that one file may unpack to
 * @returns {Promise<Listing>} rejects if the zip is damaged
 */
export async function listZip(zip, maxBytes) {
  const buffer = await zip.arrayBuffer();
  const view = new DataView(buffer);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);

  let end = buffer.byteLength - 22;
  while (long(end) !== DIRECTORY_END) end--;

  /** @type {Listing} */
  const listing = new Map();
  for (let at = long(end + 16); long(at) === DIRECTORY_ENTRY; ) {
    const [method, packedSize, header] = [short(at + 10), long(at + 20), long(at + 42)];
    const name = nameOf(new Uint8Array(buffer, at + 46, short(at + 28)));
    listing.set(name.replaceAll("\\", "/").replace(/^\.\//, ""), async () => {
      const start = header + 30 + short(header + 26) + short(header + 28);
      const packed = zip.slice(start, start + packedSize);
      return method === STORED ? packed : inflate(packed, maxBytes);
    });
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return listing;
}

/** A name in a legacy encoding is garbled, but stays distinct from the others. @param {Uint8Array} bytes */
function nameOf(bytes) {
  const name = new TextDecoder().decode(bytes);
  return name.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : name;
}

/** @param {Blob} packed @param {number} maxBytes */
async function inflate(packed, maxBytes) {
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  for (let size = 0; size <= maxBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError("The file unpacks to more than a package may hold.");
}
