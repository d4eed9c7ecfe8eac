/** An export's script. `make scripts` bundles it into app.bundle.js, which is what an export holds. */
import { countDoubleTapsOnce } from "../shared/double-tap.js";
import { unpack } from "./contents.js";
import { Pocket } from "./pocket.js";
import { followAddress } from "./router.js";

const { dataset } = document.documentElement;

async function open() {
  const element = /** @type {HTMLScriptElement} */ (document.getElementById("contents"));
  const isSite = element?.type === "application/json";
  const contents = await unpack(element).catch(() => null);
  if (!contents) {
    dataset.state = isSite || "DecompressionStream" in window ? "cut" : "old";
    return;
  }
  element.remove();
  document.head.append(Object.assign(document.createElement("style"), { textContent: contents.styles }));
  countDoubleTapsOnce();
  if (isSite) keepForOffline();
  followAddress(new Pocket(contents, dataset));
  dataset.state = "open";
}

function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const isInstalled = Boolean(workers.controller);
  workers.register("service-worker.js").catch(() => {});
  navigator.storage?.persist?.();
  // A newer export takes over between two pages, never in the middle of one.
  workers.addEventListener("controllerchange", () => {
    if (isInstalled) addEventListener("hashchange", () => location.reload());
  });
}

dataset.state = "opening";
addEventListener("DOMContentLoaded", open);
