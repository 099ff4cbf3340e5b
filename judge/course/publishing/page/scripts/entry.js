// One student: their grade, each problem beside its code, and every attempt.

function entryWalk(student, state) {
  const found = selected(state);
  if (!found.includes(student)) return entryWalk(student, listOf({}));
  const page = Math.floor(found.indexOf(student) / PAGE_ROWS) + 1;
  const text = isFiltered(state)
    ? `← The ${counted(found.length, "student")} found`
    : "← All students";
  const back = link({ ...state, student: "", page: page > 1 && page }, text);
  return walk(back, found, student, (other) => entryOf(other, state));
}

function partsTable(student) {
  const rows = parts.map((part) => {
    const cell = cellOf(student, part);
    const outcome = cell
      ? verdictOf(cell)
      : make("span.faint", part.is_problem ? "no answer" : "by hand");
    const points = outOf(pointsOf(student, part), worthOf(part));
    return make(
      "tr",
      make("th", { scope: "row" }, part.title),
      make("td", outcome),
      make("td.number", points),
    );
  });
  return make("table.parts", make("tbody", rows));
}

function pairsWith(student) {
  const pairs = assignment.similar.filter((pair) => pair.students.includes(student.name));
  return pairs.map((pair) => {
    const other = pair.students.find((name) => name !== student.name);
    return link(placeOfPair(pair), make("bdi", other), `, on ${partNamed.get(pair.problem).title}`);
  });
}

const titled = (title, content) => content && make("div", make("h4", title), content);

function gradeOf(student) {
  const id = student.id && make("span.faint", `id ${student.id}`);
  const who = make(
    "div.inline",
    heading(nameOf(student)),
    id,
    student.late && make("span.tag", "late"),
    tagsOf(student),
  );
  const total = student.total === null ? "No grade yet" : outOf(student.total, assignment.points);
  const said = make(
    "div.stack",
    titled("Needs a look", bullets("ul.warn.concerns", student.concerns)),
    titled("How the grade came about", bullets("ul.steps", student.steps)),
    titled("Similar to the work of", bullets("ul.alike", pairsWith(student))),
    student.is_missing && make("p", "Nothing was handed in."),
  );
  return make(
    "section.card.stack",
    make("div.spread", who, make("b.grade", total)),
    make("div.halves", partsTable(student), said),
  );
}

/** A link to everyone who went wrong in the same way. */
function othersLike(cell) {
  const key = ["mistake", "error", "behaviour"].find((key) => cell[key]);
  if (!key) return null;
  const filters = { problem: cell.part.name, [key]: FILTERS[key](cell.student, cell)[0] };
  const count = selected(filters).length;
  const what = key === "behaviour" ? "The same wrong values" : cell[key];
  return (
    count > 1 && make("p.like", link(listOf(filters), `${what}: ${counted(count, "student")}`))
  );
}

function answerSection(cell, feedback) {
  const score = cell.score !== null && ` · scores ${outOf(cell.score, 100)}`;
  const top = make("div.spread", make("h3", cell.part.title), make("span", verdictOf(cell), score));
  const shown = disclosure("Feedback", () => feedbackOf(feedback), cell.verdict !== "accepted");
  return make("section.stack.tight.answer", top, othersLike(cell), shown);
}

/** Each program once, beside the problems that it answers. */
function answersOf(student, { answers, programs }) {
  return programs.map((files, program) => {
    const sections = answers.map(
      ([feedback, its], at) => its === program && answerSection(student.cells[at], feedback),
    );
    const code = listings(files);
    return make(
      "div.card.halves",
      make("div.stack", sections),
      code.length > 0 && make("div.stack.pane.counted", { tabIndex: 0 }, code),
    );
  });
}

function entry(state) {
  const student = studentNamed.get(state.student);
  if (!student)
    return notFound(`There is no student “${state.student}”`, listOf({}), "All students");
  const work = workOf(student);
  const attempts = work.attempts.map(attemptOf);
  return make(
    "div.stack",
    entryWalk(student, state),
    gradeOf(student),
    answersOf(student, work),
    attempts.length > 0 &&
      make("section.card.stack.tight.attempts", make("h3", "Attempts"), attempts),
  );
}
