// The class at a glance, and a summary of each problem. Every count leads to its students.

const BINS = 10;
const FIRST_CAUSES = 5;

const figure = (name, value) => make("div", make("dt", name), make("dd", value));
const countLink = (count, filters) => (count ? link(listOf(filters), String(count)) : "0");

function figures(totals) {
  const flagged = (name, key) =>
    figure(name, countLink(selected({ [key]: "1" }).length, { [key]: "1" }));
  return make(
    "dl.figures",
    figure("Students", countLink(students.length, {})),
    figure("Mean", number(mean(totals))),
    figure("Median", number(median(totals))),
    flagged("Need a look", "look"),
    flagged("Late", "late"),
    flagged("Missing", "missing"),
    totals.length < students.length && flagged("No grade yet", "ungraded"),
    students.some((student) => student.is_unlisted) && flagged("Not on the roster", "unmatched"),
  );
}

function histogram(totals) {
  const counts = Array(BINS + 1).fill(0); // full marks get a bar of their own
  for (const total of totals) {
    const bin = Math.floor((total / assignment.points) * BINS + 1e-9) || 0;
    counts[Math.max(0, Math.min(BINS, bin))] += 1;
  }
  const bars = counts.map((count, bin) => {
    const from = make("small", number((assignment.points * bin) / BINS), bin < BINS && "+");
    return make("div", make("b", count || ""), sized(make("i"), count / Math.max(...counts)), from);
  });
  const caption = make("small", `Final grades, out of ${number(assignment.points)}`);
  return make("div.stack.tight", make("div.histogram", bars), caption);
}

const pointsOn = (part) =>
  students.map((student) => pointsOf(student, part)).filter((points) => points !== null);

function verdictBar(part, cells) {
  const verdicts = grouped(cells, (cell) => cell.verdict);
  verdicts.sort(([a], [b]) => (b === "accepted") - (a === "accepted"));
  const accepted = cells.filter((cell) => cell.verdict === "accepted").length;
  const links = verdicts.map(([verdict, found]) =>
    link(listOf({ problem: part.name, verdict }), `${found.length} ${words(verdict)}`),
  );
  return [
    make("div.track", sized(make("i"), accepted / cells.length)),
    make("p.inline.verdicts", links),
  ];
}

/** Mistakes, errors and the wrong answers that are neither, the most common first. */
function causesOf(part, cells) {
  const causes = [
    ...grouped(cells, (cell) => cell.mistake).map(([name, found]) => {
      return {
        name,
        found,
        about: found[0].advice,
        state: listOf({ mistake: within(found[0], name) }),
      };
    }),
    ...grouped(cells, (cell) => cell.error).map(([name, found]) => {
      return { name, found, state: listOf({ problem: part.name, error: name }) };
    }),
  ];
  const unlisted = cells.filter((cell) => cell.behaviour !== null);
  if (unlisted.length) {
    causes.push({
      name: "Unlisted wrong answers",
      found: unlisted,
      state: { view: "unlisted", problem: part.name },
    });
  }
  return causes.sort((a, b) => b.found.length - a.found.length);
}

const tallied = (count, ...children) => make("li", make("b.number", count), make("div", children));

function groupsOf(part, cells) {
  const items = part.groups.map((group) => {
    const failing = cells.filter((cell) => cell.failed.includes(group));
    const name = failing.length ? link(listOf({ fails: within(failing[0], group) }), group) : group;
    return tallied(failing.length, name);
  });
  return (
    items.length > 0 &&
    disclosure(
      "Students who fail each group of cases",
      () => make("ul.tally.groups", items),
      problems.length === 1,
    )
  );
}

function problemSummary(part) {
  const cells = cellsOf(part);
  const causes = causesOf(part, cells).map(({ name, found, about, state }) =>
    tallied(found.length, link(state, name), about && make("small", about)),
  );
  const rest = causes.slice(FIRST_CAUSES);
  return make(
    "section.card.stack.tight.problem",
    make(
      "header",
      make("h3", link(listOf({ problem: part.name }), part.title)),
      make(
        "span.faint",
        `${cells.length} graded · mean ${outOf(mean(pointsOn(part)), worthOf(part))}`,
      ),
    ),
    verdictBar(part, cells),
    causes.length > 0 && make("ul.tally.causes", causes.slice(0, FIRST_CAUSES)),
    rest.length > 0 &&
      disclosure(counted(rest.length, "other cause"), () => make("ul.tally", rest)),
    groupsOf(part, cells),
  );
}

function markedSummary(part) {
  const marks = pointsOn(part);
  const facts = `${marks.length} marked by hand · mean ${outOf(mean(marks), worthOf(part))}`;
  return make(
    "section.card.problem",
    make("header", make("h3", part.title), make("span.faint", facts)),
  );
}

function overview() {
  const totals = students.map((student) => student.total).filter((total) => total !== null);
  return make(
    "div.stack",
    make(
      "section.card.glance",
      make("div.stack", heading("Overview"), figures(totals)),
      histogram(totals),
    ),
    assignment.notes.length > 0 &&
      make(
        "section.card.stack.tight",
        make("h3", "Notes"),
        bullets("ul.remarks", assignment.notes),
      ),
    make(
      "div.problems",
      parts.map((part) => (part.is_problem ? problemSummary(part) : markedSummary(part))),
    ),
  );
}
