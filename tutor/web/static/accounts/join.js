/** Signing in by a card's QR code, whose token is in the fragment; and tidying up after a sign-out. */
import { OUTBOX } from "../shared/outbox.js";
import { stored, storedKeys } from "../shared/storage.js";

const form = document.getElementById("by-card");
const refusal = document.getElementById("card-refusal");

async function offerCard() {
  const token = location.hash.slice(1);
  if (!token) return;
  // The next pupil must not find it in the history.
  history.replaceState(null, "", location.pathname);
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ token }) };
  const reply = await fetch(form.dataset.lookup, request).then(
    (response) => response.json(),
    () => ({ message: refusal.dataset.offline }),
  );
  refusal.textContent = reply.message ?? "";
  form.elements.token.value = token;
  form.querySelector("h2").textContent = reply.name ?? "";
  form.hidden = !reply.name;
  document.getElementById("by-pin").hidden = Boolean(reply.name);
}

addEventListener("hashchange", offerCard);
offerCard();

if (document.getElementById("signed-out")) {
  // Unsent answers stay, since they know whose they are.
  for (const store of ["sessionStorage", "localStorage"]) {
    for (const key of storedKeys(store)) if (!key.startsWith(OUTBOX)) stored(store, key, null);
  }
}
