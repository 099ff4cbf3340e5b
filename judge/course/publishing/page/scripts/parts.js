// Pieces that several views show.

/** A view's title, which takes the focus when the view is entered. */
const heading = (...children) => make("h2", { id: "heading", tabIndex: -1 }, children);

const nameOf = (student) => make("bdi", student.name);
const verdictOf = (cell) => make(`span.${toneOf(cell.verdict)}`, words(cell.verdict));
const bullets = (selector, texts) =>
  texts.length > 0 &&
  make(
    selector,
    texts.map((text) => make("li", text)),
  );
const joined = (items, separator) =>
  items.filter(Boolean).flatMap((item, at) => (at ? [separator, item] : [item]));

const tagsOf = (student) => [
  student.is_missing && make("span.tag", "missing"),
  student.is_unlisted && make("span.tag", "not on the roster"),
];

/** Sets the fraction from which the styles take a bar's length. */
function sized(element, share) {
  element.style.setProperty("--share", share || 0);
  return element;
}

/** A disclosure whose content is built when it is first open. */
function disclosure(summary, content, open = false) {
  const details = make("details", { open }, make("summary", summary));
  const build = () => details.append(make("div.stack.tight", content()));
  if (open) build();
  else details.addEventListener("toggle", build, { once: true });
  return details;
}

/** Previous and Next, around where one is. A state that is missing leaves its link dead. */
function stepper(previous, where, next) {
  const step = (id, text, state) =>
    make("a.button", state ? { id, href: addressOf(state) } : {}, text);
  return make(
    "div.inline",
    make("span.faint", where),
    step("previous", "Previous", previous),
    step("next", "Next", next),
  );
}

/** Steps through `items` from `item`, with a link back to their list. */
function walk(back, items, item, stateOf) {
  const at = items.indexOf(item);
  const [previous, next] = [items[at - 1], items[at + 1]].map((other) => other && stateOf(other));
  return make(
    "nav.spread",
    { ariaLabel: "In the list" },
    back,
    stepper(previous, `${at + 1} of ${items.length}`, next),
  );
}

/** Links that narrow a view to one problem. `countOf` takes a problem, or nothing for all. */
function problemChoice(state, countOf) {
  const choice = (part) => {
    const element = link(
      { view: state.view, problem: part?.name },
      `${part?.title ?? "All problems"} (${countOf(part)})`,
    );
    const isChosen = (state.problem || undefined) === part?.name;
    return Object.assign(element, {
      id: `choice/${part?.name ?? ""}`,
      ariaCurrent: isChosen ? "true" : null,
    });
  };
  return (
    problems.length > 1 &&
    make("nav.inline.choices", { ariaLabel: "Problem" }, choice(), problems.map(choice))
  );
}

const notFound = (what, state, where) =>
  make("div.card.stack.tight", heading(what), make("p", link(state, where)));
