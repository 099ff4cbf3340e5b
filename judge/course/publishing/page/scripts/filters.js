// Which students a state selects. All filters must hold on one and the same problem.

const within = (cell, name) => `${cell.part.name}/${name}`;
const ofCell = (values) => (student, cell) => (cell ? values(cell) : []);
const flag = (holds) => (student) => (holds(student) ? ["1"] : []);

/** By its key in the address: the values of each filter that a student's cell answers to. */
const FILTERS = {
  problem: ofCell((cell) => [cell.part.name]),
  verdict: ofCell((cell) =>
    cell.verdict === "accepted" ? ["accepted"] : ["not-accepted", cell.verdict],
  ),
  mistake: ofCell((cell) => (cell.mistake === null ? [] : [within(cell, cell.mistake)])),
  error: ofCell((cell) => (cell.error === null ? [] : [cell.error])),
  fails: ofCell((cell) => cell.failed.map((group) => within(cell, group))),
  behaviour: ofCell((cell) => (cell.behaviour === null ? [] : [within(cell, cell.behaviour)])),
  late: flag((student) => student.late),
  missing: flag((student) => student.is_missing),
  look: flag((student) => student.concerns.length),
  ungraded: flag((student) => student.total === null),
  unmatched: flag((student) => student.is_unlisted),
};

const isFiltered = (state) => ["q", ...Object.keys(FILTERS)].some((key) => state[key]);
const cellsOrNone = (student) => (student.cells.length ? student.cells : [null]);

function testFor(state) {
  const active = Object.keys(FILTERS).filter((key) => state[key]);
  const isFound = searchFor(state.q ?? "");
  return (student, cell) =>
    active.every((key) => FILTERS[key](student, cell).includes(state[key])) &&
    isFound(student, cell);
}

/** For each value of one filter, how many students there would be if it were chosen. */
function countsFor(key, state = {}) {
  const holds = testFor({ ...state, [key]: "" });
  const counts = new Map();
  for (const student of students) {
    const values = new Set();
    for (const cell of cellsOrNone(student)) {
      if (holds(student, cell)) for (const value of FILTERS[key](student, cell)) values.add(value);
    }
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return counts;
}

const ORDERS = new Map([
  ["student", (student) => student.index],
  ["late", (student) => Number(student.late)],
  ["total", (student) => student.total ?? -Infinity],
  ...parts.map((part) => [`on/${part.name}`, (student) => pointsOf(student, part) ?? -Infinity]),
]);

/** In the order of `state.sort`: a key of ORDERS, with a "-" before it for the largest first. */
function selected(state) {
  const holds = testFor(state);
  const found = students.filter((student) =>
    cellsOrNone(student).some((cell) => holds(student, cell)),
  );
  const keyOf = ORDERS.get(state.sort?.replace(/^-/, "")) ?? ORDERS.get("student");
  const direction = state.sort?.startsWith("-") ? -1 : 1;
  return found.sort((a, b) => direction * (keyOf(a) - keyOf(b)) || a.index - b.index);
}
