// Keeps the editor's text. Each keystroke goes to this browser's storage at once, and to the site
// soon after. A save names the draft that it grew from, and the site sets any other aside.
import { call, setup } from "./api.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;
const PREFIX = `unsaved ${setup.draftKey} `;

export class Drafts {
  #key = PREFIX + Math.random(); // one for each tab
  #saved = { id: null, source: null };
  #queue = Promise.resolve();
  #timer;

  constructor(editor, say) {
    this.editor = editor;
    this.say = say;
    const sync = () => this.#inTurn(() => (document.hidden ? this.#save() : this.#catchUp()));
    document.addEventListener("visibilitychange", sync);
    addEventListener("focus", sync);
    this.#inTurn(() => this.#catchUp());
  }

  edited() {
    if (!this.#isUnsaved) return localStorage.removeItem(this.#key);
    this.say("Saving…");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#keepHere();
  }

  save() {
    return this.#inTurn(() => this.#save());
  }

  // Puts other text in the editor. What was there stays under History.
  replaceWith(source) {
    return this.#inTurn(async () => {
      await this.#save();
      if (source === this.editor.text) return;
      this.#saved.id = null;
      this.editor.text = source;
      await this.#save();
    });
  }

  get #isUnsaved() {
    return this.#saved.source !== null && this.editor.text !== this.#saved.source;
  }

  #keepHere() {
    const unsaved = { source: this.editor.text, replaces: this.#saved.id, time: Date.now() };
    localStorage.setItem(this.#key, JSON.stringify(unsaved));
  }

  #inTurn(step) {
    this.#queue = this.#queue.then(step).catch((error) => {
      this.say(this.#isUnsaved ? "Saved in this browser only" : "Not connected", error.message);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#inTurn(() => this.#catchUp()), RETRY_MS);
    });
    return this.#queue;
  }

  async #save() {
    if (!this.#isUnsaved) return;
    const source = this.editor.text;
    const { id } = await call("drafts", { source, replaces: this.#saved.id });
    this.#saved = { id, source };
    if (this.#isUnsaved) return this.#keepHere();
    localStorage.removeItem(this.#key);
    this.say("Saved");
  }

  // Text that the site won't take, such as too much of it, opens the editor all the same.
  #takeOver(key, source, replaces) {
    this.#key = key;
    this.#saved = { id: replaces, source: "" };
    this.editor.text = source;
  }

  // Sends what closed tabs left unsaved, and shows the newest draft unless this tab has edits.
  async #catchUp() {
    if (this.#isUnsaved) return this.#save();
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const left = keys.map((key) => ({
      key,
      text: localStorage[key],
      ...JSON.parse(localStorage[key]),
    }));
    for (const { key, text, source, replaces } of left.sort((a, b) => a.time - b.time)) {
      await call("drafts", { source, replaces }).catch((error) => {
        if (this.#saved.source === null) this.#takeOver(key, source, replaces);
        throw error;
      });
      if (localStorage[key] === text) localStorage.removeItem(key);
    }
    const [newest = { id: null, source: setup.starter }] = await call("drafts");
    if (this.#isUnsaved) return;
    this.#saved = { id: newest.id, source: newest.source.replace(/\r\n?/g, "\n") };
    if (this.editor.text !== this.#saved.source || !this.#saved.source)
      this.editor.text = this.#saved.source;
    this.say(newest.id ? "Saved" : setup.file);
  }
}
