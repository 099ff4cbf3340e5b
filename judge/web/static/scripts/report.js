// Draws a report: the same one that `judge check` prints, with the cause first.
import { make } from "../shared/dom.js";
import { number, toneOf, words } from "../shared/words.js";
import { causes, notes, printed } from "./causes.js";
import { outputs } from "./comparison.js";
import { button, faint } from "./elements.js";
import { titleOf } from "./format.js";
import { hasDifferences } from "./heat-map.js";

const failureOf = (report) =>
  report.exhibits?.find((each) => each.case === report.counterexample?.case);
const recordedIn = (report) =>
  report.exhibits?.find(({ stages }) => stages.some(({ held }) => held.length));

// The call for the visualization to show.
export const mostTelling = (report) => recordedIn(report) ?? failureOf(report);

const heading = (verdict, title, detail) =>
  make(
    "h2.verdict",
    make("span", { className: toneOf(verdict) }, title),
    detail && " ",
    make("small", detail),
  );

export function submissionReport(report, page) {
  const score = report.score === null ? "no score" : `${number(report.score)}/${report.max_score}`;
  const example = report.counterexample;
  const shares = report.outputs.map(
    (each) => `${each.name} ${number(each.points)}/${number(each.max_points)}`,
  );
  return [
    heading(report.verdict, titleOf(report.verdict), score),
    causes(report, page),
    report.verdict === "accepted" && page.afterAcceptance(),
    example && failingInput(report, page),
    example?.printed
      ? printed(example.printed)
      : printed(report.printed, example ? "Printed earlier" : "Printed"),
    notes(report),
    report.verdict !== "accepted" && shares.length > 0 && faint(`By output: ${shares.join(", ")}`),
    report.groups.length > 0 && groups(report.groups),
  ];
}

export function runReport(report, page, isTyped) {
  const { verdict, exhibits = [], cases } = report;
  const passed = cases.filter((each) => each.verdict === "accepted").length;
  const passing = isTyped ? "Matches the reference" : "The examples pass";
  const title = { accepted: passing, "not-run": "It ran" }[verdict] ?? titleOf(verdict);
  const byCalls = exhibits.map((each) => each.printed).join("");
  const one = (exhibit) => {
    const marked = cases.find(({ name }) => name === exhibit.case);
    const isRight = marked?.verdict === "accepted";
    const isOpen = Boolean(
      exhibits.length === 1 || exhibit.printed || exhibit === failureOf(report),
    );
    const result =
      marked &&
      make(
        "span",
        { className: toneOf(marked.verdict) },
        isRight ? "passed" : words(marked.verdict),
      );
    const values = make(
      "div.stack.tight",
      printed(exhibit.printed),
      comparison(exhibit, report, page),
      make("pre", exhibit.source),
    );
    return make(
      "details.call",
      { open: isOpen },
      make("summary", make("b", titleOf(exhibit.case)), " ", result),
      values,
    );
  };
  return [
    heading(verdict, title, !isTyped && exhibits.length > 0 && `${passed} of ${cases.length}`),
    causes(report, page),
    verdict === "not-run" && faint("There is no reference here, so your result isn't checked."),
    verdict === "accepted" &&
      !isTyped &&
      faint("Submit to have it graded on the hidden cases too."),
    printed(
      report.printed.slice(0, report.printed.length - byCalls.length),
      "Printed by the top level",
    ),
    make("div.calls", exhibits.map(one)),
    notes(report),
  ];
}

// Where no cell can be marked, as with a checker or a wrong length, the report's words say it.
function comparison(exhibit, report, page) {
  const isFailure = exhibit === failureOf(report);
  const { differences = [], contrasts = [] } = isFailure ? report.counterexample : {};
  const isDrawn = contrasts.length > 0 && exhibit.actual && hasDifferences(exhibit.actual);
  const untold = isDrawn ? [] : differences.filter((line) => line !== report.diagnosis?.message);
  return [
    untold.map((line) => make("p", line)),
    make("div.pairs", outputs(exhibit, page.axes)),
    isFailure &&
      recordedIn(report) &&
      make("div", button("See your values beside the stages", page.showStages)),
  ];
}

function failingInput(report, page) {
  const { case: name, sizes, snippet, differences } = report.counterexample;
  const exhibit = failureOf(report);
  const isExample = report.cases.some((each) => each.name === name);
  const named = Object.entries(sizes)
    .map(([axis, size]) => `${axis}=${size}`)
    .join(", ");
  return make(
    "div.stack.tight",
    make(
      "h3",
      isExample ? `Failing input, from ${words(name)} ` : "Smallest failing input ",
      make("small", named),
    ),
    exhibit ? comparison(exhibit, report, page) : differences.map((line) => make("p", line)),
    make("pre", snippet),
    exhibit?.source &&
      make(
        "div",
        button("Use as my input", () => page.useInput(exhibit.source)),
      ),
  );
}

function groups(rows) {
  const titles = ["Cases", "Passed", "Result", "Points"].map((title, at) =>
    make("th", { className: at % 2 ? "number" : "" }, title),
  );
  const row = ({ name, passed, total, verdict, points: earned, max_points }) =>
    make(
      "tr",
      make("td", name),
      make("td.number", `${passed}/${total}`),
      make("td", { className: `outcome ${toneOf(verdict)}` }, words(verdict)),
      make("td.number", earned === null ? "–" : `${number(earned)}/${number(max_points)}`),
    );
  return make("table.rows", make("thead", make("tr", titles)), make("tbody", rows.map(row)));
}
