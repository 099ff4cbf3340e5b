export const $ = (id) => document.getElementById(id);

// A string child becomes a text node, so nothing that a user wrote is ever read as markup.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

// Nested lists are flattened, and a child that is absent is left out.
export function fill(element, ...children) {
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...present);
}

export const box = (className, ...children) => make("div", { className }, ...children);
export const faint = (text) => make("p", { className: "faint" }, text);
export const button = (text, onclick, className = "") => make("button", { onclick, className }, text);
