import { make } from "../shared/dom.js";

export const faint = (text) => make("p.faint", text);
export const button = (text, onclick) => make("button", { onclick }, text);

/** One that looks like a link. */
export const plainButton = (text, onclick) => make("button.plain", { onclick }, text);
