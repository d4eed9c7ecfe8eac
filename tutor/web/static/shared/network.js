/** One request to the server, over a network that drops. */

const TIMEOUT = 10000;

/** @typedef {Record<string, any>} Body Any JSON object. Callers name its shape. */

/**
 * @typedef {object} Result It has either a reply, or a failure that is worth trying again after.
 * @property {Body} [reply]
 * @property {"offline" | "slow" | "busy"} [failure]
 * @property {string} [message] What a busy server had to say.
 */

/**
 * @param {string} url
 * @param {Body} body
 * @param {number} [timeout]
 * @returns {Promise<Result>}
 */
export async function request(url, body, timeout = TIMEOUT) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeout);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: controller.signal,
    });
    if (response.status <= 500) return { reply: await response.json() };
    const said = await response.json().catch(() => ({}));
    return { failure: "busy", message: said.message };
  } catch {
    return { failure: controller.signal.aborted ? "slow" : "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The server may not know the body's run, as after a restore. It then starts another.
 * @param {string} url
 * @param {Body} body
 */
export async function requestInAnyRun(url, body) {
  const result = await request(url, body);
  return result.reply?.error === "unknown-run" ? request(url, { ...body, run: null }) : result;
}

/** @type {(milliseconds: number) => Promise<void>} It ends early if the connection comes back. */
export const waitToRetry = (milliseconds) =>
  new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });

/** @returns {string} Plain HTTP has no `randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
