/** The name on the certificate. It is kept on this device, and its box grows to hold it. */
import { stored } from "../shared/storage.js";
import { present } from "../shared/view.js";

const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("name"));
const KEY = `certificate ${present(document.getElementById("own")).dataset.pupil}`;

function fit() {
  present(field.nextElementSibling).textContent = `${field.value} `;
}

field.value = stored("localStorage", KEY) ?? field.value;
field.oninput = () => {
  stored("localStorage", KEY, field.value);
  fit();
};
fit();
