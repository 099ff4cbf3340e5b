// Builds elements. A string always becomes a text node, so no data is ever read as markup.

export const byId = (id) => document.getElementById(id);

/** make("p.faint", {title}, "text"): the properties are optional. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  fill(element, children);
  return element;
}

/** Replaces its children. Nested lists are flattened, and an empty child is left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
}
