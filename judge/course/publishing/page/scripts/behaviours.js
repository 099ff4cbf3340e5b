// The wrong answers that no listed mistake explains, grouped by the values that they return.

const MAX_NAMED = 12;

const unlistedOn = (part) =>
  (part ? cellsOf(part) : allCells).filter((cell) => cell.behaviour !== null);

/** The first few students, who can then be stepped through, and a link to all of them. */
function namesOf(cells, filters) {
  const names = cells
    .slice(0, MAX_NAMED)
    .map(({ student }) => link(entryOf(student, filters), nameOf(student)));
  const more = cells.length > MAX_NAMED && link(listOf(filters), `all ${cells.length}`);
  return make("p.names", joined([...names, more], " · "));
}

function exampleOf(cell) {
  const content = () => {
    const { feedback, files } = answerOf(cell);
    return make(
      "div.example",
      feedbackOf(feedback),
      make("div.stack.pane", { tabIndex: 0 }, listings(files)),
    );
  };
  return disclosure(["The feedback and code of ", nameOf(cell.student)], content);
}

function behaviourGroup([behaviour, cells]) {
  const filters = { behaviour: within(cells[0], behaviour) };
  const about = behaviour
    ? cells[0].cause || "No pattern was found in the wrong values."
    : "Not grouped: no wrong values on the public inputs are on record.";
  const count = link(listOf(filters), counted(cells.length, "student"));
  return make(
    "li.behaviour",
    make("b", count),
    make(
      "div.stack.tight",
      make("p", about),
      namesOf(cells, filters),
      behaviour && exampleOf(cells[0]),
    ),
  );
}

function behavioursOn(part) {
  const groups = grouped(unlistedOn(part), (cell) => cell.behaviour);
  const shared = groups.filter(([, cells]) => cells.length > 1);
  const alone = groups.filter(([, cells]) => cells.length === 1);
  const items = (some) => make("ul", some.map(behaviourGroup));
  const rest =
    alone.length > 0 &&
    disclosure(`${counted(alone.length, "answer")} like no other`, () => items(alone));
  return (
    groups.length > 0 &&
    make(
      "section.card.stack.tight.behaviours",
      make("h3", part.title),
      shared.length > 0 && items(shared),
      rest,
    )
  );
}

function behaviours(state) {
  const sections = problems
    .filter((part) => !state.problem || part.name === state.problem)
    .map(behavioursOn);
  const about =
    "No mistake that the problem lists explains these. Those in a group return the same wrong values on " +
    "the public inputs, so one example speaks for them, and a large group is a mistake worth listing.";
  return make(
    "div.stack",
    make(
      "div.stack.tight",
      heading("Unlisted wrong answers"),
      make("p.about", about),
      problemChoice(state, (part) => unlistedOn(part).length),
    ),
    sections.some(Boolean) ? sections : make("p.card.nobody", "There are none."),
  );
}
