/** Starts Swagger UI, and mends the parts of it that a keyboard or a screen reader cannot use. */

const root = /** @type {HTMLElement} */ (document.getElementById("swagger-ui"));
const settings = JSON.parse(document.getElementById("swagger-settings")?.textContent ?? "{}");

function mend() {
  for (const row of root.querySelectorAll("[data-param-name], [data-property-name]")) {
    const name = row.getAttribute("data-param-name") ?? row.getAttribute("data-property-name");
    for (const field of row.querySelectorAll("input, select, textarea")) field.ariaLabel ??= name;
  }
  for (const example of root.querySelectorAll("pre:not([tabindex])")) example.setAttribute("tabindex", "0");
  for (const button of root.querySelectorAll(".copy-to-clipboard > button")) button.ariaLabel ??= "Copy";
}

new MutationObserver(mend).observe(root, { childList: true, subtree: true });
// Deep linking puts a link inside each operation's button, and highlighting is too faint to read.
Reflect.get(
  window,
  "SwaggerUIBundle",
)({ ...settings, domNode: root, deepLinking: false, syntaxHighlight: false });
