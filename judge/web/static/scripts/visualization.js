// One call from its input, through the stages, to its result. It knows no particular problem.
import { fill, make } from "../shared/dom.js";
import { call, setup } from "./api.js";
import { outputs } from "./comparison.js";
import { editableMap } from "./editable.js";
import { faint, plainButton } from "./elements.js";
import { titleOf } from "./format.js";
import { heatMap } from "./heat-map.js";
import { Stepper } from "./stepper.js";

const band = (title, ...children) => make("section.band", make("h3", title), ...children);

export class Visualization {
  #choices = make("div.choices");
  #inputs = make("div.figures");
  #fault = make("p.bad", { role: "status" });
  #result = make("div");
  #undo = plainButton("Put the numbers back", () => this.#choose(this.#example));
  #example = 0;
  #changes = {};
  #isAsking = false;
  #failure;

  // `problem` has its stages, its axes and its examples.
  constructor(element, problem, goToLine) {
    this.problem = problem;
    this.stepper = new Stepper(problem.stages, goToLine);
    this.steps = band("Stages", this.stepper.element);
    this.advice = faint("Change any value to see what follows from it.");
    const input = band(
      "Input",
      this.#inputs,
      make("div.inline", this.advice, this.#undo),
      this.#fault,
    );
    fill(element, this.#choices, input, this.steps, band("Result", this.#result));
    this.#offer();
    this.#choose(0);
  }

  // The failing call of the latest report, or nothing once there is none.
  showFailure(exhibit) {
    const wasShown = this.#example === this.problem.examples.length;
    this.#failure = exhibit;
    this.#offer();
    if (exhibit) this.#choose(this.problem.examples.length);
    else if (wasShown) this.#choose(0);
  }

  #offer() {
    const names = this.problem.examples.map((each) => titleOf(each.case));
    if (this.#failure) names.push("An input that you fail");
    fill(
      this.#choices,
      names.map((name, at) =>
        make(
          "button",
          { onclick: () => this.#choose(at), ariaPressed: at === this.#example },
          name,
        ),
      ),
    );
  }

  #choose(at) {
    const { examples, axes } = this.problem;
    const exhibit = examples[at] ?? this.#failure;
    const canChange = setup.hasReference && at < examples.length;
    this.#example = at;
    this.#changes = {};
    [...this.#choices.children].forEach((choice, index) => (choice.ariaPressed = index === at));
    const draw = ([title, figure]) => {
      const options = { title, axes: axes[title] };
      return canChange
        ? editableMap(figure, options, (value) => this.#change(title, value))
        : heatMap(figure, options);
    };
    fill(this.#inputs, Object.entries(exhibit.input).map(draw));
    this.advice.hidden = !this.#inputs.querySelector("input");
    this.#undo.hidden = true;
    this.#draw(exhibit);
  }

  #draw(exhibit, before) {
    const { axes } = this.problem;
    const isOwn = exhibit === this.#failure;
    this.#say("");
    this.steps.hidden = !exhibit.stages.length;
    this.stepper.show(exhibit.stages, {
      before,
      isOwn: isOwn && exhibit.stages.some(({ held }) => held.length),
    });
    const due =
      exhibit.expected &&
      heatMap(exhibit.expected, { axes: axes[""], axesOf: (name) => axes[name] });
    fill(
      this.#result,
      isOwn ? make("div.pairs", outputs(exhibit, axes)) : due,
      !due && faint("This input must raise an exception."),
    );
  }

  #say(fault) {
    this.#fault.textContent = fault;
    for (const element of [this.steps, this.#result])
      element.classList.toggle("stale", Boolean(fault));
  }

  // One request at a time. The numbers that are typed meanwhile go in the next.
  async #change(name, value) {
    this.#changes = { ...this.#changes, [name]: value };
    this.#undo.hidden = false;
    if (this.#isAsking) return;
    this.#isAsking = true;
    let asked;
    while (asked !== this.#changes && !this.#undo.hidden) {
      asked = this.#changes;
      const example = this.#example;
      const answer = await call("stages", { example, changes: asked }).catch((error) => error);
      if (example !== this.#example || this.#undo.hidden) continue;
      if (answer instanceof Error) this.#say(answer.message);
      else this.#draw(answer, this.problem.examples[example].stages);
    }
    this.#isAsking = false;
  }
}
