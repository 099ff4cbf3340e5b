// Steps through the stages of one call: each beside those that it is computed from.
import { fill, make } from "../shared/dom.js";
import { stageBeside } from "./comparison.js";
import { button, faint } from "./elements.js";
import { hasDifferences, heatMap } from "./heat-map.js";

export class Stepper {
  #at = 0;
  #tabs = make("div.steps", { role: "group", ariaLabel: "Stages" });
  #about = make("p", { ariaLive: "polite" });
  #view = make("div");
  #back = button("← Back", () => this.#go(this.#at - 1));
  #next = button("Next →", () => this.#go(this.#at + 1));
  element = make(
    "div.stack.tight",
    this.#tabs,
    make("div.stepping", this.#about, make("div.inline", this.#back, this.#next)),
    this.#view,
  );

  // `stages` are the problem's, with their axes and what each feeds.
  constructor(stages, goToLine) {
    this.stages = new Map(stages.map((stage) => [stage.name, stage]));
    this.goToLine = goToLine;
    this.element.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!move || event.target.tagName !== "BUTTON") return;
      this.#go(this.#at + move);
      this.#tabs.children[this.#at].focus();
    };
  }

  // With `before`, the stages that have changed since are pointed out.
  show(shown, { before, isOwn } = {}) {
    this.shown = shown;
    this.isOwn = isOwn;
    const old = (name) => JSON.stringify(before.find((stage) => stage.name === name)?.expected);
    const tab = (stage, at) => {
      const hasChanged = before && old(stage.name) !== JSON.stringify(stage.expected);
      const sign = isOwn
        ? standing(stage)
        : hasChanged && make("span.warn", { title: "changed" }, " ●");
      return button([make("small", at + 1), stage.name, sign], () => this.#go(at));
    };
    fill(this.#tabs, shown.map(tab));
    const astray = isOwn
      ? shown.findIndex(({ held }) => held[0] && hasDifferences(held[0].figure))
      : -1;
    if (shown.length) this.#go(astray < 0 ? this.#at : astray);
  }

  #go(wanted) {
    const { shown, stages } = this;
    const at = (this.#at = Math.max(0, Math.min(wanted, shown.length - 1)));
    const { name, about, axes, feeds } = stages.get(shown[at].name);
    [...this.#tabs.children].forEach((tab, index) => {
      tab.ariaCurrent = index === at ? "step" : null;
      tab.tabIndex = index === at ? 0 : -1;
    });
    this.#back.ariaDisabled = at === 0;
    this.#next.ariaDisabled = at === shown.length - 1;
    fill(this.#about, make("b", name), about && `: ${about.replace(/\.$/, "")}.`);
    const draw = (stage) =>
      heatMap(stage.expected, { title: stage.name, axes: stages.get(stage.name).axes });
    const sources = shown.filter((stage) => stages.get(stage.name).feeds.includes(name));
    const arrow = sources.length > 0 && make("span.arrow", { ariaLabel: "gives" }, "→");
    const flow = make(
      "div.figures.flow",
      sources.map(draw),
      arrow,
      make("div.current", draw(shown[at])),
    );
    const used = feeds.length > 0 && faint(`Used for: ${feeds.join(", ")}`);
    fill(
      this.#view,
      make(
        "div.stack.tight",
        this.isOwn ? stageBeside(shown[at], axes, this.goToLine) : flow,
        used,
      ),
    );
  }
}

function standing({ held }) {
  if (!held.length) return null;
  const [className, sign, title] = hasDifferences(held[0].figure)
    ? ["bad", " ≠", "differs"]
    : ["good", " ✓", "matches"];
  return make("span", { className, title }, sign);
}
