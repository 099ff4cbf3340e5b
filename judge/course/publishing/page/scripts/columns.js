// The columns of the table of students. Each has a title, and a `cell` to fill it for a student.

function studentColumn(state) {
  const cell = (student) => [
    Object.assign(link(entryOf(student, state), nameOf(student)), {
      id: `student/${student.name}`,
    }),
    make("small.inline", student.id && make("span", student.id), tagsOf(student)),
  ];
  return { title: "Student", order: "student", selector: "th.who", cell };
}

const LATE_COLUMN = {
  title: "Late",
  order: "late",
  selector: "td.late",
  cell: (student) =>
    student.late && make("span.tag", student.penalty ? `late −${number(student.penalty)}` : "late"),
};

const TOTAL_COLUMN = {
  title: "Total",
  most: assignment.points,
  order: "total",
  selector: "td.total.number",
  cell: (student) => make("b", number(student.total)),
};

const shortCause = (cell) => cell.mistake ?? cell.error ?? words(cell.verdict);

/** The points, and unless the answer is accepted a few words on why not. */
function partColumn(part, whyOf = shortCause) {
  const cell = (student) => {
    const found = cellOf(student, part);
    const points = number(pointsOf(student, part));
    const label = make("small.label", part.title);
    if (!found || found.verdict === "accepted") return [label, make("span", points)];
    const title = joined([words(found.verdict), found.advice || found.cause], ": ").join("");
    return [
      label,
      make(`span.${toneOf(found.verdict)}`, points),
      make("small.why", { title }, whyOf(found)),
    ];
  };
  return {
    title: part.title,
    most: worthOf(part),
    order: `on/${part.name}`,
    selector: "td.part",
    cell,
  };
}

/** With one problem there is room for its verdict, and for the whole cause. */
function columnsOfOne(part) {
  const cause = (student) => {
    const { mistake, advice, cause } = cellOf(student, part) ?? {};
    const text = mistake ? `${mistake}: ${advice}` : cause;
    return text && make("span.why", { title: text }, text);
  };
  return [
    partColumn(part, (cell) => words(cell.verdict)),
    { title: "Cause", selector: "td.cause", cell: cause },
  ];
}

function columnsFor(state) {
  const shown = parts.filter((part) => !state.problem || part.name === state.problem);
  const isOne = shown.filter((part) => part.is_problem).length === 1;
  const middle = shown.flatMap((part) =>
    isOne && part.is_problem ? columnsOfOne(part) : partColumn(part),
  );
  return [studentColumn(state), LATE_COLUMN, ...middle, TOTAL_COLUMN];
}
