/** The button on pages that are meant for paper. Choices that stand beside it are applied first. */
const button = /** @type {HTMLButtonElement} */ (document.getElementById("print"));
const choices = () =>
  button.form ? new URLSearchParams(/** @type {any} */ (new FormData(button.form))).toString() : "";
const shown = choices();

button.onclick = () => {
  if (choices() === shown) window.print();
  else location.assign(`?${choices()}#print`);
};

if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("load", () => window.print());
}
