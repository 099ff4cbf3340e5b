// What is due beside what the learner's code gave, for a result or for a stage.
import { fill, make } from "../shared/dom.js";
import { faint, plainButton } from "./elements.js";
import { outputName } from "./format.js";
import { hasDifferences, heatMap } from "./heat-map.js";

// `axes` has the names of each output's axes, and under "" those of a single result.
export function outputs({ expected, actual }, axes) {
  const names = Object.keys((expected ?? actual)?.parts ?? {});
  if (!names.length || (actual && !actual.parts)) return [pair("", expected, actual, axes[""])];
  const all = [...new Set([...names, ...Object.keys(actual?.parts ?? {})])];
  const isWrong = (name) => Boolean(actual?.parts[name] && hasDifferences(actual.parts[name]));
  all.sort((one, other) => isWrong(other) - isWrong(one));
  return all.map((name) => pair(name, expected?.parts[name], actual?.parts[name], axes[name]));
}

function pair(name, expected, actual, axes) {
  const wrong = actual?.differs?.length;
  const count =
    wrong && actual.items.length > 1
      ? `${wrong} of ${actual.items.length} values differ`
      : wrong && "differs";
  const heading =
    (name || count) && make("p", make("code", outputName(name)), count && make("small.bad", count));
  return make(
    "div.pair",
    heading,
    make(
      "div.figures",
      expected && heatMap(expected, { title: "Expected", axes, beside: actual }),
      actual && heatMap(actual, { title: "Yours", axes, beside: expected }),
    ),
  );
}

// The stage, and one of the learner's values. Where none matches, they choose among the nearest.
export function stageBeside({ expected, held }, axes, goToLine) {
  const element = make("div.figures");
  const place = ({ variable, line }) => `${variable}, line ${line}`;
  const choice = make(
    "select",
    { ariaLabel: "Which of your values" },
    held.map((each) => make("option", place(each))),
  );
  const stage = make("div");
  const own = make("div");
  function draw() {
    const { figure, line } = held[choice.selectedIndex];
    const link = plainButton(`Go to line ${line}`, () => goToLine(line));
    fill(stage, heatMap(expected, { title: "Expected", axes, beside: figure }));
    const title = held.length > 1 ? "Yours" : `Your ${held[0].variable}`;
    fill(own, heatMap(figure, { title, axes, beside: expected }), link);
  }
  if (!held.length) {
    fill(
      element,
      heatMap(expected, { title: "Expected", axes }),
      faint("No value of yours stands for this one. Right code can take another route."),
    );
    return element;
  }
  choice.onchange = draw;
  draw();
  fill(element, stage, own);
  const caveat =
    hasDifferences(held[0].figure) &&
    make(
      "label.faint",
      "No value of yours matches. The nearest: ",
      held.length > 1 ? choice : place(held[0]),
    );
  return make("div.stack.tight", element, caveat);
}
