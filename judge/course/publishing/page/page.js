"use strict";
const PAGE_ROWS = 200;
const BINS = 10;

const $ = (id) => document.getElementById(id);
const lines = $("data").textContent.trimEnd().split("\n");
const summary = JSON.parse(lines.pop());
const problems = Object.keys(summary.problems);
const number = (value) => (value === null ? "–" : String(Math.round(value * 100) / 100));
const words = (verdict) => verdict.replace("-", " ");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const isAccepted = (row) => problems.every((slug) => row.verdicts[slug] === "accepted");
const rows = summary.rows.map((row, index) => {
  const outcome = [...new Set(Object.values(row.verdicts))].map(words).join(", ");
  const causes = Object.values(row.mistakes).join(", ");
  const text = [row.student, row.id, outcome, causes, row.late ? "late" : ""].join(" ");
  return { ...row, index, outcome, causes, text: folded(text) };
});

// Children that are strings become text nodes, so nothing in the data is ever read as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
const link = (text, onclick) => make("button", { className: "link", onclick }, text);

function showFigures() {
  const totals = rows.map((row) => row.total).filter((total) => total !== null);
  totals.sort((a, b) => a - b);
  const middle = (totals[(totals.length - 1) >> 1] + totals[totals.length >> 1]) / 2;
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const outOf = (value) => (totals.length ? `${number(value)} / ${number(summary.points)}` : "–");
  const figures = {
    Students: rows.length,
    Accepted: rows.filter(isAccepted).length,
    Mean: outOf(mean),
    Median: outOf(middle),
    "Need a look": rows.filter((row) => row.concerns.length).length,
  };
  for (const [name, value] of Object.entries(figures)) {
    $("figures").append(make("div", {}, make("dt", {}, name), make("dd", {}, value)));
  }
  const counts = Array(BINS + 1).fill(0); // full marks get a bar of their own
  for (const total of totals) counts[Math.floor((total / summary.points) * BINS + 1e-9)] += 1;
  counts.forEach((count, bin) => {
    const bar = make("i", { style: `height: ${(120 * count) / Math.max(1, ...counts)}px` });
    const label = number((summary.points * bin) / BINS) + (bin < BINS ? "+" : "");
    $("histogram").append(make("div", {}, make("b", {}, count || ""), bar, make("small", {}, label)));
  });
}

function showGroups() {
  for (const slug of problems) {
    if (problems.length > 1) $("groups").append(make("h3", {}, summary.problems[slug]));
    for (const [name, passed] of Object.entries(summary.passed[slug])) {
      const share = (100 * passed) / Math.max(1, rows.length);
      const bar = make("div", { className: "track" }, make("i", { style: `width: ${share}%` }));
      const properties = { className: "group", title: `${passed} of ${rows.length}` };
      const percent = make("span", {}, `${Math.floor(share)}%`);
      $("groups").append(make("div", properties, make("span", {}, name), bar, percent));
    }
  }
}

function showMistakes() {
  for (const { problem, name, message, students } of summary.mistakes) {
    const search = () => {
      $("search").value = name;
      showRows();
      $("search").scrollIntoView();
    };
    const where = problems.length > 1 ? ` in ${problem}` : "";
    const count = `${where} · ${students} student${students === 1 ? "" : "s"}`;
    $("mistakes").append(make("li", {}, link(name, search), count, make("small", {}, message)));
  }
  if (!summary.mistakes.length) {
    $("mistakes").replaceWith(make("p", { className: "faint" }, "No known mistake was found."));
  }
}

const scoreColumn = (title, key) => ({
  title,
  className: "number",
  key: (row) => key(row) ?? -1,
  cell: (row) => [number(key(row))],
});
const columns = [
  {
    title: "Student",
    key: (row) => row.index,
    cell: (row) => [link(row.student, () => showStudent(row)), row.late ? make("small", {}, " late") : ""],
  },
  ...(problems.length > 1 ? problems.map((slug) => scoreColumn(slug, (row) => row.scores[slug])) : []),
  scoreColumn("Total", (row) => row.total),
  {
    title: "Result",
    className: "outcome",
    key: (row) => row.outcome,
    cell: (row) => [make("span", { className: isAccepted(row) ? "accepted" : "failed" }, row.outcome)],
  },
  {
    title: "Cause",
    key: (row) => row.causes + row.concerns.join(),
    cell: (row) => [row.causes, ...row.concerns.map((text) => make("div", { className: "concern" }, text))],
  },
];

function sortBy(column, heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of $("columns").children) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const compare = (a, b) => (a > b) - (b > a);
  rows.sort((a, b) => direction * compare(column.key(a), column.key(b)) || a.index - b.index);
  showRows();
}

function showRows(limit = PAGE_ROWS) {
  const terms = folded($("search").value).split(/\s+/);
  const found = rows.filter(
    (row) => terms.every((term) => row.text.includes(term)) && (row.concerns.length || !$("concerned").checked),
  );
  const cells = (row) => columns.map(({ className = "", cell }) => make("td", { className }, ...cell(row)));
  $("rows").replaceChildren(...found.slice(0, limit).map((row) => make("tr", {}, ...cells(row))));
  $("count").textContent = `${found.length} of ${rows.length}`;
  $("more").hidden = limit >= found.length;
  $("more").onclick = () => showRows(limit * 2);
}

function listings(files) {
  return [...files].flatMap(([file, text]) => {
    const numbers = text.trimEnd().split("\n").map((_, index) => index + 1).join("\n");
    const listing = make("div", { className: "code" }, make("pre", {}, numbers), make("pre", {}, text));
    return [make("h3", {}, file), listing];
  });
}

function attemptEntry({ number, source, when, late, partners, counts_for, files, code }) {
  const facts = [`Attempt ${number}`, source, when];
  if (late) facts.push("late");
  if (partners.length) facts.push(`with ${partners.join(", ")}`);
  if (counts_for.length) facts.push(problems.length > 1 ? `counts for ${counts_for.join(", ")}` : "counts");
  const fates = Object.entries(files).slice(0, PAGE_ROWS).map(([path, fate]) => make("li", {}, `${path}: ${fate}`));
  const heading = make("summary", {}, facts.join(" · "));
  return make("details", {}, heading, make("ul", {}, ...fates), ...listings(Object.entries(code)));
}

function showStudent(row) {
  $("student").textContent = `${row.student} · ${number(row.total)} / ${number(summary.points)}`;
  const { results, attempts } = JSON.parse(lines[row.index]);
  $("work").replaceChildren(
    ...row.concerns.map((text) => make("p", { className: "concern" }, text)),
    ...results.map(({ feedback }) => make("pre", {}, feedback)),
  );
  $("work").append(...listings(new Map(results.flatMap(({ code }) => Object.entries(code)))));
  $("work").append(make("h3", {}, "Attempts"), ...attempts.map(attemptEntry));
  $("details").showModal();
  $("details").scrollTop = 0;
}

document.title = $("name").textContent = summary.name;
for (const column of columns) {
  const heading = make("th", { className: column.className ?? "", scope: "col" });
  heading.append(link(column.title, () => sortBy(column, heading)));
  $("columns").append(heading);
}
$("columns").firstChild.ariaSort = "ascending";
$("search").oninput = $("concerned").onchange = () => showRows();
showFigures();
showGroups();
showMistakes();
showRows();
