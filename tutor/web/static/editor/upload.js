/** A long import: asks the server to read on, until the preview is ready. */
import { digits } from "../shared/digits.js";
import { request } from "../shared/network.js";
import { present } from "../shared/view.js";

/** @import { ErrorReply, ImportProgress } from "shapes" */

const BEFORE_RETRY = 2000;
const TIMEOUT = 60000;

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const refusal = present(document.getElementById("refusal"));

async function readOn() {
  const result = await request(present(bar.dataset.url), {}, TIMEOUT);
  const reply = /** @type {ImportProgress | ErrorReply | undefined} */ (result.reply);
  refusal.textContent = result.failure === "offline" ? present(refusal.dataset.offline) : "";
  if (!reply) {
    setTimeout(readOn, BEFORE_RETRY);
  } else if ("error" in reply) {
    refusal.textContent = reply.message;
    if (reply.error === "not-found") location.reload();
  } else if (reply.done === reply.total) {
    location.reload();
  } else {
    bar.value = reply.done;
    present(document.getElementById("done")).textContent = digits(reply.done);
    readOn();
  }
}

readOn();
