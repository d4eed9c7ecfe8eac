/** A game's page on the site. */
import { pageSender } from "../shared/sender.js";
import { pageData, View } from "../shared/view.js";
import { mountGame } from "./game.js";

/** @import { ActionRequest, GameState, PageData } from "shapes" */

/** @type {PageData & {attempts: string, state: GameState}} */
const data = pageData();
const view = new View(document.body, data);
/** @type {import("../shared/sender.js").Sender<ActionRequest, GameState>} */
const sender = pageSender(view);

mountGame(view, data.state, (request) => sender.send(data.attempts, request), sender.unsent(data.attempts));
