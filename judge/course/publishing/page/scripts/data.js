// Reads what data.py wrote: two lines for each student, and a last one for the class.

const lines = byId("data").textContent.trimEnd().split("\n");
const assignment = JSON.parse(lines.pop());
const parts = assignment.parts;
const problems = parts.filter((part) => part.is_problem);
const partNamed = new Map(parts.map((part) => [part.name, part]));

/** What errors are counted by: "SyntaxError", or "no function named f". */
function errorIn(cause, verdict) {
  // A fault of form starts with its place, as in "loss: expected a float".
  const end = verdict === "wrong-format" ? /[.,](?:\s+\D|$)/ : /[:.,](?:\s|$)/;
  return cause.split(end, 1)[0].replace(/^There is /, "");
}

function readCell(student, [problem, verdict, score, passed, mistake, cause, behaviour]) {
  const isWrong = verdict === "wrong-answer";
  const part = partNamed.get(problem);
  return {
    student,
    part,
    verdict,
    score,
    cause,
    failed: score === null ? [] : part.groups.filter((group) => !passed.includes(group)),
    mistake: mistake ? mistake[0] : null,
    advice: mistake ? mistake[1] : "",
    error: cause && !isWrong ? errorIn(cause, verdict) : null,
    behaviour: isWrong && !mistake ? behaviour : null,
  };
}

const students = Array.from({ length: lines.length / 2 }, (_, index) => {
  const { row, cells } = JSON.parse(lines[2 * index]);
  return Object.assign(row, {
    index,
    name: row.student,
    cells: cells.map((cell) => readCell(row, cell)),
  });
});
const studentNamed = new Map(students.map((student) => [student.name, student]));
const allCells = students.flatMap((student) => student.cells);

const cellOf = (student, part) => student.cells.find((cell) => cell.part === part);
const cellsOf = (part) => allCells.filter((cell) => cell.part === part);
const workOf = (student) => JSON.parse(lines[2 * student.index + 1]);

/** The feedback and the code behind a cell. */
function answerOf(cell) {
  const { answers, programs } = workOf(cell.student);
  const [feedback, program] = answers[cell.student.cells.indexOf(cell)];
  return { feedback, files: programs[program] };
}

// Where the parts have no points of their own, a problem's score out of 100 stands for them.
const worthOf = (part) => part.worth ?? 100;
const pointsOf = (student, part) =>
  (part.worth === null ? cellOf(student, part)?.score : student.points[part.name]) ?? null;
