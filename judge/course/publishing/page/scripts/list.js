// The table of the students that a state selects, a page at a time.

const PAGE_ROWS = 100;
const ROOMY_COLUMNS = 11;

function columnHeading({ title, most, order, selector }, state) {
  const sort = state.sort || "student";
  const ariaSort =
    order &&
    new Map([
      [order, "ascending"],
      [`-${order}`, "descending"],
    ]).get(sort);
  const sorter = () =>
    make(
      "a",
      { id: `sort/${order}`, href: changed({ sort: sort === order ? `-${order}` : order }) },
      title,
    );
  const limit = most !== undefined && make("small", `of ${number(most)}`);
  return make(
    selector.replace(/^td/, "th"),
    { scope: "col", ariaSort },
    order ? sorter() : title,
    limit,
  );
}

function rowsOf(student, columns) {
  const cells = columns.map(({ selector, cell }) => make(selector, cell(student)));
  cells[0].scope = "row";
  const notes = student.concerns.join(" · ");
  const concerns =
    notes &&
    make(
      "tr.notes",
      make("td", { colSpan: columns.length }, make("span.why.warn", { title: notes }, notes)),
    );
  return make("tbody", make("tr.student", cells), concerns);
}

function table(found, state) {
  const columns = columnsFor(state);
  const pages = Math.ceil(found.length / PAGE_ROWS);
  const page = Math.min(pages, Math.max(1, parseInt(state.page) || 1));
  const shown = found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
  const head = make(
    "thead",
    make(
      "tr",
      columns.map((column) => columnHeading(column, state)),
    ),
  );
  const at = (other) => other >= 1 && other <= pages && { ...state, page: other };
  return [
    make(
      columns.length > ROOMY_COLUMNS ? "div.scrolls.always" : "div.scrolls",
      make(
        "table.students",
        head,
        shown.map((student) => rowsOf(student, columns)),
      ),
    ),
    pages > 1 &&
      make(
        "nav.pages",
        { ariaLabel: "Pages" },
        stepper(at(page - 1), `Page ${page} of ${pages}`, at(page + 1)),
      ),
  ];
}

function nobody(state) {
  if (!students.length) return make("p.nobody", "There are no students yet.");
  if (!state.q) return make("p.nobody", "No student fits these filters.");
  const without = listOf({ q: state.q });
  const others = selected(without).length;
  if (!others)
    return make("p.nobody", `No name, id, verdict, mistake, error or note matches “${state.q}”.`);
  const way = link(without, `Show the ${counted(others, "student")} that it finds without them`);
  return make("p.nobody", `Nobody who fits these filters matches “${state.q}”. `, way, ".");
}

function makeList() {
  const controls = makeControls();
  const count = make("span.faint", { id: "count", role: "status" });
  const clear = link(listOf({}), "Clear filters");
  const results = make("div");
  const top = make("div.spread", heading("Students"), make("span.inline", clear, count));
  const element = make("section.card.stack", top, controls.element, results);
  return (state) => {
    const found = selected(state);
    controls.show(state);
    count.textContent = `${found.length} of ${students.length}`;
    clear.hidden = !isFiltered(state);
    results.replaceChildren(make("div.stack", found.length ? table(found, state) : nobody(state)));
    return element;
  };
}

let showList;
const list = (state) => (showList ??= makeList())(state);
