/** @param {string[]} names @param {string | undefined} name the first, if there is none @param {string} what */
export function indexIn(names, name, what) {
  const index = names.indexOf(name ?? names[0]);
  if (index < 0) throw new RangeError(`There is no ${what} called ${name}. There are: ${names.join(", ")}.`);
  return index;
}
