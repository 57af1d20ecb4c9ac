/**
 * @typedef {object} Format the package format's numbers, from pets/dropped.py
 * @property {[number, number]} cell a frame's width and height
 * @property {[number, number]} battleCell
 * @property {number} columns
 * @property {number[]} rows how many a sheet has, for each version
 * @property {number[]} frames how many each animation has, by row
 * @property {number} minVisiblePixels in a frame that counts as drawn
 * @property {number} maxMegapixels
 * @property {number} maxName
 * @property {{archive: number, manifest: number, sheet: number}} maxBytes
 */

/** @typedef {{width: number, height: number}} Size */

export {};
