/** Dialogs, also for the phones whose browsers have none. */
import { all, closest } from "./view.js";

/**
 * @param {HTMLElement} element
 * @returns {Promise<string>} The value of the button that closed it.
 */
export function openDialog(element) {
  const dialog = /** @type {HTMLDialogElement} */ (element);
  return new Promise((resolve) => {
    if (typeof dialog.showModal === "function") {
      dialog.returnValue = "";
      dialog.onclose = () => resolve(dialog.returnValue);
      dialog.showModal();
      return;
    }
    dialog.setAttribute("open", "");
    dialog.classList.add("stand-in");
    all("button", dialog)[0].focus();
    dialog.onclick = (event) => {
      const button = closest(event.target, "button");
      if (!button) return;
      event.preventDefault();
      dialog.removeAttribute("open");
      resolve(button.getAttribute("value") ?? "");
    };
  });
}
