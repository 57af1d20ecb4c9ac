/** @type {Record<string, number>} */
const failures = {};

/** Like import(), which would remember a failure until the page is reloaded. @param {string} url */
export function load(url) {
  return import(failures[url] ? `${url}?retry=${failures[url]}` : url).catch((error) => {
    failures[url] = (failures[url] ?? 0) + 1;
    throw error;
  });
}
