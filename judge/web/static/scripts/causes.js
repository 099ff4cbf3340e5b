// The parts of a report that say why. `page` has what their buttons do.
import { setup } from "./api.js";
import { box, button, faint, make } from "./dom.js";
import { hasDifferences } from "./heat-map.js";
import { tone, verdictWords } from "./words.js";

const BY_RESULTS = "This goes by your results. Your code may look different.";
const CAVEATS = {
  "part of line": " (a part of it)",
  "one pass": ", on one pass",
  "in pieces": ", in pieces",
  unused: ", never used",
  changed: ", changed later",
};

const said = (className, label, ...children) => box(`said ${className}`, make("h3", {}, label), ...children);
const sentence = (text) => make("p", { className: "lines" }, text);

export function causes(report, page) {
  const diagnoses = [report.diagnosis, report.second_diagnosis].filter(Boolean);
  return [
    diagnoses.map(({ message }) => said("cause", "Likely cause", sentence(message), make("small", {}, BY_RESULTS))),
    report.explanations.map((text) => said("cause", "Clue", sentence(text))),
    report.findings.map((each) => finding(each, page)),
    !diagnoses.length && howFar(report, page),
  ];
}

export const notes = (report) => report.notes.map((text) => said("", "Note", sentence(text)));

export function printed(text, label = "Printed") {
  return text.trim() && box("stack tight", make("h4", {}, label), make("pre", { className: "printed" }, text.trimEnd()));
}

function finding({ verdict, message, traceback, shapes, input, is_absent }, page) {
  // A comprehension has a frame of its own, on the line of the one before.
  const isNew = ({ file, line }, at) => file !== traceback[at - 1]?.file || line !== traceback[at - 1].line;
  const frames = traceback.filter(isNew).map(({ file, line, source }) => box("frame", place(file, line, page), make("code", {}, source)));
  return said(
    tone(verdict),
    is_absent ? "No result" : verdictWords(verdict),
    sentence(message),
    frames,
    shapes.length > 0 && box("inline faint", shapes.map((shape) => make("code", {}, shape))),
    input && make("pre", {}, input),
  );
}

function place(file, line, page) {
  if (file !== setup.file) return make("span", { className: "faint" }, `${file}, line ${line}`);
  return button(`line ${line}`, () => page.goToLine(line), "plain");
}

// Only for wrong values. A traceback or a wrong shape is surer than a match or the lack of one.
function howFar({ stages, counterexample }, page) {
  const told = stages.filter(({ state }) => state === "matched" || state === "unmatched");
  if (!told.length || !counterexample?.differences.length) return null;
  const row = ({ name, variable, file, line, caveat }) => {
    const holder = variable ? [make("code", {}, variable), ", ", place(file, line, page), CAVEATS[caveat]] : "none of your variables";
    return make("tr", {}, make("th", { scope: "row" }, name), make("td", { className: variable ? "" : "bad" }, holder));
  };
  const matching = told.some(({ caveat }) => caveat)
    ? "Only these values are known to match, and not all that their lines do. Look at those lines too, as well as the other steps."
    : "These values match on the inputs tried. Look at the other steps, and at how these values are used.";
  const advice = told.every(({ variable }) => variable)
    ? matching
    : "If your code has such a step, check it first. If not, the fault may come later.";
  return said("", "How far it gets", make("table", { className: "plain" }, told.map(row)), faint(advice));
}

// The lines that raised. Without any, those from the last match to the value that comes nearest to
// the first stage that is missed, within its function.
export function linesInQuestion({ findings, stages, exhibits = [] }, source) {
  const raised = findings.flatMap(({ traceback, message }) => {
    const frame = traceback.findLast(({ file }) => file === setup.file);
    return frame ? [{ line: frame.line, text: message, type: "error" }] : [];
  });
  const missed = stages.find(({ state }) => state === "unmatched");
  const recorded = exhibits.flatMap((exhibit) => exhibit.stages).filter(({ held }) => held.length);
  const nearest = recorded.find(({ name }) => name === missed?.name)?.held[0];
  if (raised.length || nearest?.file !== setup.file || !hasDifferences(nearest.figure)) return raised;
  const { line, variable } = nearest;
  const start = source.split("\n", line - 1).findLastIndex((text) => /^\s*def /.test(text)) + 1;
  const matched = stages.filter((stage) => stage.file === setup.file && stage.line < line).map((stage) => stage.line);
  const text = `None of your values matches the stage "${missed.name}". ${variable} comes nearest, so start here.`;
  return [{ from: Math.max(start, ...matched) + 1, line, text, type: "warning" }];
}
