// Builds elements. A string always becomes a text node, so no data is ever read as markup.

const byId = (id) => document.getElementById(id);

/** make("p.faint", {title}, "text"): the properties are optional, and empty children are left out. */
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  for (const child of children.flat(2)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

/** Sets the fraction from which the styles take a bar's length. */
function sized(element, share) {
  element.style.setProperty("--share", share || 0);
  return element;
}

/** A disclosure whose content is built when it is first open. */
function disclosure(heading, content, open = false) {
  const details = make("details", { open }, make("summary", heading));
  const fill = () => details.append(make("div.stack.tight", content()));
  if (open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return details;
}
