// Shows the view that the address names, and keeps the reader's place as it changes.

/** Builds a view once for each problem, so that Back finds open what was left open. */
function kept(view) {
  const built = new Map();
  return (state) =>
    built.get(state.problem) ?? built.set(state.problem, view(state)).get(state.problem);
}

const VIEWS = [
  { key: "", title: "Overview", show: kept(overview) },
  {
    key: "students",
    title: "Students",
    count: students.length,
    show: (state) => (state.student ? entry : list)(state),
  },
  { key: "unlisted", title: "Other mistakes", count: unlistedOn().length, show: kept(behaviours) },
  {
    key: "similar",
    title: "Similar",
    count: assignment.similar.length,
    show: (state) => (state.on ? sideBySide : pairList)(state),
  },
];
const tabs = VIEWS.map(({ key, title, count }) =>
  link({ view: key }, title, count !== undefined && [" ", make("small", count)]),
);

/** The same for states that differ only in their filters and order. */
const placeOf = ({ view, student, on, left, right }) =>
  addressOf({ view, student, on, left, right });

/** The id of the link, in its list, to what a state shows. */
const originOf = ({ student, on, left, right }) =>
  student ? `student/${student}` : `pair/${on}/${left}/${right}`;

let shown = currentState();

function show() {
  shown = currentState();
  const view = VIEWS.find(({ key }) => key === shown.view) ?? VIEWS[0];
  const element = view.show(shown);
  if (!element.isConnected) byId("view").replaceChildren(element);
  tabs.forEach((tab, at) => (tab.ariaCurrent = VIEWS[at] === view ? "page" : null));
  document.title = `${byId("heading").textContent} · ${assignment.name}`;
}

/** After Back and Forward the browser restores the scrolling, so only a new step sets it. */
function move({ isNewStep }) {
  const [before, focused] = [shown, document.activeElement.id];
  show();
  const hasLeft = placeOf(before) !== placeOf(shown);
  // A new page of the table is read from its top, though Previous and Next are at its foot.
  const hasTurned =
    !hasLeft && before.page !== shown.page && !document.activeElement.closest("[role=search]");
  const origin = byId(originOf(before));
  (origin || (!hasTurned && byId(focused)) || byId("heading")).focus({ preventScroll: true });
  if (isNewStep && origin) origin.scrollIntoView({ block: "center" });
  else if (isNewStep && (hasLeft || hasTurned)) scrollTo(0, 0);
}

addEventListener("moved", () => move({ isNewStep: true }));
addEventListener("popstate", () => move({ isNewStep: false }));
addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='#']");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(target.getAttribute("href"));
});

byId("name").textContent = assignment.name;
byId("views").append(...tabs);
show();
