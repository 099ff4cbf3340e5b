// Pairs of students whose work is alike: their list, and one pair side by side.

const pairsOn = (slug) => assignment.similar.filter((pair) => !slug || pair.problem === slug);
const pairTitle = ({ students: [left, right] }) => [make("bdi", left), " and ", make("bdi", right)];
const pairFacts = (pair) =>
  `${partNamed.get(pair.problem).title} · likeness ${pair.score.toFixed(2)}`;
const pairWithin = (pair, state) => ({ ...placeOfPair(pair), problem: state.problem });

function pairList(state) {
  const items = pairsOn(state.problem).map((pair) => {
    const title = link(pairWithin(pair, state), pairTitle(pair));
    title.id = `pair/${pair.problem}/${pair.students.join("/")}`;
    return make(
      "li",
      make("div.spread", title, make("span.faint", pairFacts(pair))),
      make("small", pair.evidence.join(" ")),
    );
  });
  const about =
    "The most alike come first. Likeness is a reason to look and no proof of copying: it changes no " +
    "grade, and no student is told of it.";
  return make(
    "div.stack",
    make(
      "div.stack.tight",
      heading("Similar pairs"),
      make("p.about", about),
      problemChoice(state, (part) => pairsOn(part?.name).length),
    ),
    items.length ? make("ol.card.pairs", items) : make("p.card.nobody", "There are none."),
  );
}

function sideOf(pair, side, name) {
  const student = studentNamed.get(name);
  const { files } = answerOf(cellOf(student, partNamed.get(pair.problem)));
  const marks = pair.matches.map((match, at) => ({ ...match[side], label: at + 1 }));
  const title = make("h3", link(entryOf(student), nameOf(student)));
  return make(
    "section.card.stack.tight.side",
    title,
    make("div.stack.pane", { tabIndex: 0 }, listings(files, marks)),
  );
}

/** Brings a shared part to the top of both sides. */
function lineUp(sides, label) {
  for (const line of sides.querySelectorAll(`[data-mark="${label}"]`)) {
    const pane = line.closest(".pane");
    pane.scrollTop +=
      line.getBoundingClientRect().top - pane.getBoundingClientRect().top - 2 * line.offsetHeight;
  }
}

function sideBySide(state) {
  const pairs = pairsOn(state.problem);
  const pair = pairs.find(
    ({ problem, students: [left, right] }) =>
      problem === state.on && left === state.left && right === state.right,
  );
  const all = { view: "similar", problem: state.problem };
  if (!pair)
    return notFound("This pair isn’t among the similar ones", { view: "similar" }, "Similar pairs");
  const sides = make(
    "div.halves.sides",
    sideOf(pair, "left", state.left),
    sideOf(pair, "right", state.right),
  );
  const buttons = pair.matches.map((_, at) =>
    make("button", { onclick: () => lineUp(sides, at + 1) }, at + 1),
  );
  queueMicrotask(() => lineUp(sides, 1)); // once they are on the page
  return make(
    "div.stack",
    walk(link(all, "← Similar pairs"), pairs, pair, (other) => pairWithin(other, state)),
    make(
      "section.card.stack.tight",
      make("div.spread", heading(pairTitle(pair)), make("span.faint", pairFacts(pair))),
      bullets("ul.evidence", pair.evidence),
      buttons.length > 1 &&
        make(
          "div.inline",
          { role: "group", ariaLabel: "Shared parts" },
          make("span.faint", "Line up a shared part:"),
          buttons,
        ),
    ),
    sides,
  );
}
