/** Dialogs, also for the phones whose browsers have none. */

/** @type {(dialog: HTMLDialogElement) => Promise<string>} The value of the button that closed it. */
export function openDialog(dialog) {
  return new Promise((resolve) => {
    if (dialog.showModal) {
      dialog.returnValue = "";
      dialog.onclose = () => resolve(dialog.returnValue);
      dialog.showModal();
      return;
    }
    dialog.setAttribute("open", "");
    dialog.classList.add("stand-in");
    dialog.querySelector("button").focus();
    dialog.onclick = (event) => {
      const button = /** @type {Element} */ (event.target).closest("button");
      if (!button) return;
      event.preventDefault();
      dialog.removeAttribute("open");
      resolve(button.value);
    };
  });
}
