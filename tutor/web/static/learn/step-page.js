/** A step's page on the site. `make scripts` bundles it into step-page.bundle.js, which is what the page loads. */
import "../shared/every-page.js";
import { pageSender } from "../shared/sender.js";
import { pageData, present, View } from "../shared/view.js";
import { mountStep } from "./mount.js";
import { serverJudge } from "./server-judge.js";
import { tabMemory } from "./unfinished.js";

/** @type {import("shapes").StepData} */
const data = pageData();
const page = new View(document.body, data);
const { attempts, hints } = page.part("player").dataset;
const { pupil, done = "" } = page.part("own").dataset;

for (const place of done.match(/\d+/g) ?? []) page.all(".track i")[Number(place)].classList.add("done");

const judge = serverJudge(pageSender(page), { attempts: present(attempts), hints: present(hints) }, data.revision);
mountStep(document.body, data, judge, tabMemory(`step ${attempts} ${data.revision} ${pupil}`));
