/** Choosing a game, and playing it. One game of each kind is kept. */
import { mountGame } from "../../games/game.js";
import { pause } from "../../shared/view.js";
import { Game } from "../game.js";
import { placeOf } from "../pocket.js";

/** @import { Games } from "../contents.js" */
/** @import { KeptGame } from "../game.js" */
/** @import { Page, Pocket } from "../pocket.js" */

// The learner's piece lands before the computer starts to think.
const BEFORE_THINKING = 30;

/** @type {(pocket: Pocket, name: string) => KeptGame} */
const keptGame = (pocket, name) => pocket.store.get(`game/${name}`) ?? { moves: [], version: 0 };

/** @type {(pocket: Pocket, games: Games) => Page} */
export const lobbyPage =
  (pocket, games) =>
  ({ query }) => {
    const view = pocket.show(games.lobby);
    const [form, last] = [view.partOf("lobby", HTMLFormElement), pocket.store.get("last-game")];
    /** @param {string} name */
    const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
    radios("game").value = query.get("game") ?? "chess";
    if (last && !keptGame(pocket, last).ending) view.part("last-game").setAttribute("href", placeOf("play", last));
    else view.part("last-game").remove();
    view.listen(form, "submit", (event) => {
      event.preventDefault();
      const name = ["game", "level", "side"].map((field) => radios(field).value).join(".");
      pocket.store.set(`game/${name}`, { moves: [], version: keptGame(pocket, name).version + 1 });
      location.assign(placeOf("play", name));
    });
  };

/** @type {(pocket: Pocket, games: Games, name: string) => Page} */
export const gamePage = (pocket, games, name) => () => {
  const view = pocket.show(games.pages[name]);
  const opened = () => new Game(games, name, keptGame(pocket, name), pocket.speaker);
  let game = opened();
  game.answer();
  pocket.store.set(`game/${name}`, game.kept);
  pocket.store.set("last-game", name);
  mountGame(view, game.state(), async (request) => {
    await pause(BEFORE_THINKING);
    // Another tab may have moved.
    if (keptGame(pocket, name).version !== game.version) game = opened();
    const reply = game.act({ letters: view.data.letters, ...request });
    pocket.store.set(`game/${name}`, game.kept);
    return reply;
  });
  return () => view.close();
};
