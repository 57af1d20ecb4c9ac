/** Encodes a film with WebCodecs. It imports from npm, so it is an entry of its own, and is always bundled. */

import {
  BufferTarget,
  CanvasSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";

/** From the one that the most apps can play. */
const CODECS = /** @type {const} */ (["avc", "vp8", "vp9"]);
const quality = new Quality({ bitrate: 3_000_000 });

/** @param {import("./types.js").Film} film */
export async function encodeVideo({ canvas, frameMs, frames }) {
  const { width, height } = canvas;
  const works = await Promise.all(CODECS.map((codec) => canEncodeVideo(codec, { width, height, quality })));
  const codec = CODECS[works.indexOf(true)];
  if (!codec) throw new Error("This browser has no video encoder.");
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: Math.round(1000 / frameMs) });
  try {
    await output.start();
    for await (const index of frames) await source.add((index * frameMs) / 1000, frameMs / 1000);
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([/** @type {ArrayBuffer} */ (output.target.buffer)], { type: format.mimeType });
}
