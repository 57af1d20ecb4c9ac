/** The nonce comes from the browser, after the site has shown its seed's hash, so the site cannot pick the roll. */

for (const field of document.querySelectorAll("input[name=nonce]")) {
  if (!(field instanceof HTMLInputElement)) continue;
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  field.value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  field.form?.addEventListener("submit", () => document.body.classList.add("paying"));
}
