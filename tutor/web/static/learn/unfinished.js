/** What the learner has done on a step so far, kept through a reload or a switch of settings. */
import { stored } from "../shared/storage.js";

const RELOADED = 1;

/**
 * @param {string} key It names the step, its revision and the learner.
 * @returns {import("./player.js").Memory}
 */
export function tabMemory(key) {
  return {
    keep: (state) => stored("sessionStorage", key, state),
    recall() {
      const state = stored("sessionStorage", key);
      // A learner who comes to a solved step anew wants to solve it anew.
      return state?.solved && !isSamePage() ? null : state;
    },
  };
}

function isSamePage() {
  return (
    performance.navigation.type === RELOADED || document.referrer.split("?")[0] === location.origin + location.pathname
  );
}
