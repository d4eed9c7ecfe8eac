/** Keeps the room's address and arrivals up to date. */
import { pause, present } from "../shared/view.js";

const BETWEEN_LOOKS = 2000;
const room = present(document.getElementById("room"));

/** @type {(html: string) => string} A form's token differs each time, though nothing has changed. */
const withoutTokens = (html) => html.replace(/name="csrf_token" value="[^"]*"/g, "").trim();

async function follow() {
  for (let shown = ""; ; await pause(BETWEEN_LOOKS)) {
    const response = await fetch(present(room.dataset.state)).catch(() => null);
    if (response?.redirected) return location.reload();
    const html = response?.ok ? await response.text() : "";
    if (!response) room.textContent = present(room.dataset.lost);
    else if (html && withoutTokens(html) !== shown) room.innerHTML = html;
    shown = withoutTokens(html);
  }
}

pause(BETWEEN_LOOKS).then(follow);
