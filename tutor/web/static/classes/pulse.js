/** A pupil's page tells the class's live view where it is, and follows when the teacher sends everyone to a step. */
import { request } from "../shared/network.js";

const EVERY = 4000;

const { pulse: url, lesson, step } = document.getElementById("own").dataset;

async function beat() {
  const { reply } = document.hidden ? {} : await request(url, { lesson, step });
  if (reply?.url) location.assign(reply.url);
  setTimeout(beat, EVERY);
}

beat();
// A page brought back by the Back button must not show a pupil who has signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
