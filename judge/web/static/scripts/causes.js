// The parts of a report that say why. `page` has what their buttons do.
import { make } from "../shared/dom.js";
import { toneOf } from "../shared/words.js";
import { setup } from "./api.js";
import { faint, plainButton } from "./elements.js";
import { titleOf } from "./format.js";
import { hasDifferences } from "./heat-map.js";

const BY_RESULTS = "This goes by your results on a few inputs, not by your code.";
const CAVEATS = {
  "part of line": " (a part of it)",
  "one pass": ", on one pass",
  "in pieces": ", in pieces",
  unused: ", never used",
  changed: ", changed later",
  "another input": ", on some inputs",
};
const PARTINGS = {
  differs: "differs from ",
  "stops short": "is unfinished in ",
  "differs elsewhere": "can differ from ",
};

const said = (tone, label, ...children) => make(`div.said.${tone}`, make("h3", label), children);
const sentence = (text) => make("p.lines", text);

export function causes(report, page) {
  const diagnoses = [report.diagnosis, report.second_diagnosis].filter(Boolean);
  return [
    diagnoses.map(({ message }) =>
      said("cause", "Likely cause", sentence(message), make("small", BY_RESULTS)),
    ),
    report.explanations.map((text) => said("cause", "Clue", sentence(text))),
    report.findings.map((each) => finding(each, page)),
    // A traceback or a wrong shape is surer than a match or the lack of one.
    !diagnoses.length &&
      report.counterexample?.differences.length > 0 && [
        howFar(report, page),
        yourValues(report, page),
      ],
  ];
}

export const notes = (report) =>
  report.notes.map((text) => said("neutral", "Note", sentence(text)));

export function printed(text, label = "Printed") {
  return (
    text.trim() && make("div.stack.tight", make("h4", label), make("pre.printed", text.trimEnd()))
  );
}

function finding({ verdict, message, traceback, shapes, input, is_absent }, page) {
  // A comprehension has a frame of its own, on the line of the one before.
  const isNew = ({ file, line }, at) =>
    file !== traceback[at - 1]?.file || line !== traceback[at - 1].line;
  const frames = traceback
    .filter(isNew)
    .map(({ file, line, source }) =>
      make("div.frame", place(file, line, page), make("code", source)),
    );
  return said(
    toneOf(verdict),
    is_absent ? "No result" : titleOf(verdict),
    sentence(message),
    frames,
    shapes.length > 0 &&
      make(
        "div.inline.faint",
        shapes.map((shape) => make("code", shape)),
      ),
    input && make("pre", input),
  );
}

function place(file, line, page) {
  if (file !== setup.file) return make("span.faint", `${file}, line ${line}`);
  return plainButton(`line ${line}`, () => page.goToLine(line));
}

function howFar({ stages }, page) {
  const told = stages.filter(({ state }) => state === "matched" || state === "unmatched");
  if (!told.length) return null;
  const named = ({ variable, file, line }) => [
    make("code", variable),
    ", ",
    place(file, line, page),
  ];
  const row = (stage) => {
    const { name, variable, caveat, likeness, counterpart } = stage;
    const like = likeness && ["; ", named(likeness), `, is that ${likeness.how}`];
    const elsewhere = counterpart?.how === "differs" && ", which has it on other inputs";
    const holder = counterpart
      ? [PARTINGS[counterpart.how], named(counterpart), elsewhere]
      : [variable ? named(stage) : "none of your variables", CAVEATS[caveat], like];
    return make(
      "tr",
      make("th", { scope: "row" }, name),
      make("td", { className: variable ? "" : "bad" }, holder),
    );
  };
  const caution = told.every(({ variable }) => variable)
    ? "A line that holds a match may still be at fault."
    : "Your line for a step may be right. If it looks so, check the values that go into it, and what becomes of its result.";
  return said("neutral", "How far it gets", make("table.plain", told.map(row)), faint(caution));
}

function yourValues({ other_lines: lines = [] }, page) {
  if (!lines.length) return null;
  const row = ({ file, line, variable, values }) =>
    make(
      "tr",
      make("th", { scope: "row" }, place(file, line, page)),
      make("td", make("code", `${variable} = ${values.join(", then ")}`)),
    );
  const about = faint("What some of your lines give for the input below.");
  return said("neutral", "Your values", make("table.plain", lines.map(row)), about);
}

// The lines that raised. Without any, those from the last match to the value that comes nearest to
// the first stage that is missed, within its function.
export function linesInQuestion({ findings, stages, exhibits = [] }, source) {
  const raised = findings.flatMap(({ traceback, message }) => {
    const frame = traceback.findLast(({ file }) => file === setup.file);
    return frame ? [{ line: frame.line, text: message, type: "error" }] : [];
  });
  const missed = stages.find(({ state }) => state === "unmatched");
  const own = missed?.counterpart;
  if (!raised.length && own?.file === setup.file) {
    const text = `The stage "${missed.name}" ${PARTINGS[own.how]}${own.variable}.`;
    return [{ from: own.line, line: own.line, text, type: "warning" }];
  }
  const recorded = exhibits.flatMap((exhibit) => exhibit.stages).filter(({ held }) => held.length);
  const nearest = recorded.find(({ name }) => name === missed?.name)?.held[0];
  if (raised.length || nearest?.file !== setup.file || !hasDifferences(nearest.figure))
    return raised;
  const { line, variable } = nearest;
  const start = source.split("\n", line - 1).findLastIndex((text) => /^\s*def /.test(text)) + 1;
  const matched = stages
    .filter((stage) => stage.file === setup.file && stage.line < line)
    .map((stage) => stage.line);
  const text = `None of your values matches the stage "${missed.name}". ${variable} comes nearest.`;
  return [{ from: Math.max(start, ...matched) + 1, line, text, type: "warning" }];
}
