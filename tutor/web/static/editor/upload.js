// A long import: asks the server to read on, until the preview is ready.
import { digits } from "./digits.js";
import { request } from "./network.js";

const BEFORE_RETRY = 2000;
const TIMEOUT = 60000;

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const refusal = /** @type {HTMLElement} */ (document.getElementById("refusal"));

async function readOn() {
  const { reply, failure } = await request(bar.dataset.url, {}, TIMEOUT);
  refusal.textContent = reply?.message ?? (failure === "offline" ? refusal.dataset.offline : "");
  if (failure) return void setTimeout(readOn, BEFORE_RETRY);
  if (reply.error === "not-found" || (!reply.error && reply.done === reply.total)) return location.reload();
  if (reply.error) return;
  bar.value = reply.done;
  document.getElementById("done").textContent = digits(reply.done);
  readOn();
}

readOn();
