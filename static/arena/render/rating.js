/**
 * @typedef {object} Rating an account's, after a rated round
 * @property {number} number
 * @property {number} change
 * @property {boolean} provisional
 * @property {string} note what limited the change, or a new tier
 */

/** @param {Rating} rating */
export const ratingText = ({ number, provisional }) => `${number}${provisional ? "?" : ""}`;

/** @param {Rating} rating */
export const changeText = ({ change }) => `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
