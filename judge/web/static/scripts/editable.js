// An input of the visualization whose items can be changed in place.
import { make } from "../shared/dom.js";
import { itemText } from "./format.js";
import { heatMap, indexOf, scaleOf, shade } from "./heat-map.js";

// `onChange` gets the whole new value.
export function editableMap(given, { title, axes }, onChange) {
  if (!isEditable(given)) return heatMap(given, { title, axes });
  const figure = structuredClone(given);
  const cell = (grid, at) => {
    const label = grid.shape.length ? `${title}[${indexOf(at, grid.shape).join(", ")}]` : title;
    return field(grid, at, label, () => onChange(valueOf(figure)));
  };
  const element = heatMap(figure, { title, axes, cell });
  if (figure.shape?.length === 0 && figure.kind.includes("float"))
    element.append(slider(element.querySelector("input"), title));
  return element;
}

// Some items only stand for a value: a generator, an infinity, a text that was cut short.
function isEditable({ kind, items, parts }) {
  if (parts) return Object.values(parts).every(isEditable);
  const isText = (item) =>
    typeof item === "string" && !item.endsWith("...") && /str|list/.test(kind);
  return (
    Boolean(items) &&
    (items.every(isText) || items.every((item) => ["number", "boolean"].includes(typeof item)))
  );
}

function field(grid, at, ariaLabel, onChange) {
  const item = grid.items[at];
  const type = { number: "number", boolean: "checkbox", string: "text" }[typeof item];
  const input = make("input", {
    type,
    ariaLabel,
    step: "any",
    value: itemText(item, 6),
    checked: item === true,
  });
  const fit = () => input.style.setProperty("--length", input.value.length);
  input.oninput = () => {
    fit();
    if (type === "number" && !Number.isFinite(input.valueAsNumber)) return;
    grid.items[at] = { number: input.valueAsNumber, checkbox: input.checked, text: input.value }[
      type
    ];
    const cells = input.closest(".slices").querySelectorAll("tbody td");
    cells.forEach((each, index) => shade(each, grid.items[index], scaleOf(grid.items)));
    onChange();
  };
  fit();
  return input;
}

// It reaches the next power of ten.
function slider(input, title) {
  const value = input.valueAsNumber;
  const max = value ? Number(`1e${Math.floor(Math.log10(Math.abs(value))) + 1}`) : 1;
  const step = Number((max / 100).toPrecision(1));
  const min = value < 0 ? -max : Math.min(step, value);
  const range = make("input", {
    type: "range",
    ariaLabel: `${title}, as a slider`,
    min,
    max,
    step,
    value,
  });
  range.oninput = () => {
    input.value = range.value;
    input.oninput();
  };
  input.addEventListener("input", () => (range.value = input.value));
  return range;
}

function valueOf({ kind, shape, items, parts }) {
  if (!parts) return nested(items, shape);
  const entries = Object.entries(parts).map(([name, part]) => [name, valueOf(part)]);
  return kind.includes("dict") ? Object.fromEntries(entries) : entries.map(([, value]) => value);
}

function nested(items, [count, ...rest]) {
  if (count === undefined) return items[0];
  const size = items.length / count;
  return Array.from({ length: count }, (_, at) =>
    nested(items.slice(at * size, (at + 1) * size), rest),
  );
}
