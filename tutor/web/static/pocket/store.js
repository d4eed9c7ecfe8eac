/** What an export keeps. Where the browser refuses storage, it lasts as long as the tab does. */
import { stored } from "../shared/storage.js";

const PREFIX = "pocket/";

export class Store {
  constructor() {
    /** @type {Map<string, string>} What could not be stored. The tab's history carries it through a reload. */
    this.unsaved = new Map(history.state?.unsaved ?? []);
    stored("localStorage", `${PREFIX}probe`, true);
    this.isRefused = !stored("localStorage", `${PREFIX}probe`);
  }

  get isLasting() {
    return !this.isRefused && !this.unsaved.size;
  }

  /**
   * It is read anew each time, since another tab may have changed it.
   * @param {string} key
   * @returns {any} Null if there is none.
   */
  get(key) {
    const text = this.unsaved.get(key);
    return text ? JSON.parse(text) : stored("localStorage", PREFIX + key);
  }

  /**
   * @param {string} key
   * @param {unknown} value Null removes it.
   */
  set(key, value) {
    const text = JSON.stringify(value);
    stored("localStorage", PREFIX + key, value);
    if (JSON.stringify(stored("localStorage", PREFIX + key)) === text) this.unsaved.delete(key);
    else this.unsaved.set(key, text);
    this.keepInHistory();
  }

  /** @param {string} [place] Another address for this page. */
  keepInHistory(place) {
    if (!place && !this.unsaved.size && !history.state) return;
    try {
      history.replaceState({ unsaved: [...this.unsaved] }, "", place);
    } catch {
      // Some viewers have no history.
    }
  }
}
