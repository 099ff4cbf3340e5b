// The state is the address after its "#", and nothing else: what is shown follows from it.

const currentState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function addressOf(state) {
  const given = Object.entries(state).filter(([, value]) => value);
  return `#${new URLSearchParams(given)}`;
}

const link = (state, ...children) => make("a", { href: addressOf(state) }, children);

/** With `replace`, Back skips the place that is left. */
function go(address, { replace = false } = {}) {
  const isSame = address === (location.hash || "#");
  history[replace || isSame ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("moved"));
}

const listOf = (filters) => ({ view: "students", ...filters });
const entryOf = (student, state = {}) => ({
  ...state,
  view: "students",
  student: student.name,
  page: "",
});
const placeOfPair = ({ problem, students: [left, right] }) => ({
  view: "similar",
  on: problem,
  left,
  right,
});
