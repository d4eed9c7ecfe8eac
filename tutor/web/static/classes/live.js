/** Keeps the live view up to date. */
import { stored } from "../shared/storage.js";

const EVERY = 3000;

const places = document.getElementById("places");
const send = document.getElementById("send");
const { lesson, step } = send.elements;
if (send.dataset.lesson) lesson.value = send.dataset.lesson;

// What is chosen and not yet sent outlasts a reload, and hiding the names.
const CHOICE = `live ${location.pathname}`;
const chosen = stored("sessionStorage", CHOICE);
if (chosen) [lesson.value, step.value] = chosen;
send.oninput = () => stored("sessionStorage", CHOICE, [lesson.value, step.value]);

async function refresh() {
  const response = await fetch(places.dataset.source).catch(() => null);
  if (response?.redirected) return location.reload();
  document.getElementById("offline").hidden = Boolean(response?.ok);
  // The server has escaped it.
  if (response?.ok) places.innerHTML = await response.text().catch(() => places.innerHTML);
  setTimeout(refresh, EVERY);
}

setTimeout(refresh, EVERY);
