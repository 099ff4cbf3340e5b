// Draws a figure of the report's: a grid of items, named parts, or text.
import { make } from "../shared/dom.js";
import { itemText, outputName } from "./format.js";

const MAX_DIGITS = 12;
const NAME = /^\p{L}[\p{L}\p{N}_ -]*$/u; // a size such as 1 or H // 2 names no axis

// Options: `title`; `axes`, their names; `beside`, the figure that shares its colours and digits;
// `cell`, which makes what goes in a cell in place of its text; `axesOf`, for a named part.
export function heatMap(figure, options = {}) {
  const { title, beside, axesOf } = options;
  const size = figure.shape?.length ? figure.shape.join(" × ") : "";
  const caption =
    title &&
    make("figcaption", { title: figure.kind }, make("b", title), size && make("small", size));
  let body = make("pre", figure.text);
  if (figure.shape) body = make("div.slices", slices(figure, options));
  if (figure.parts) {
    const part = ([name, each]) =>
      heatMap(each, {
        ...options,
        title: title ? name : outputName(name),
        beside: beside?.parts?.[name],
        axes: axesOf?.(name),
      });
    body = make("div.figures", Object.entries(figure.parts).map(part));
  }
  return make("figure", caption, body);
}

export const hasDifferences = (figure) =>
  Boolean(figure.differs) || Object.values(figure.parts ?? {}).some(hasDifferences);

// A table for the last two axes, once for each index of those before them.
function slices(figure, { axes, beside, cell }) {
  const { shape, items } = figure;
  const names = shape.map((_, at) =>
    axes?.length === shape.length && NAME.test(axes[at]) ? axes[at] : "",
  );
  const [rows, columns] = [1, 1, ...shape].slice(-2);
  const draw = cellMaker(figure, beside, cell);
  const indices = (count) => [...Array(count).keys()];
  const isGrid = shape.length > 1;
  const corner = () =>
    make(
      "td.axes",
      isGrid && names.at(-2) && `${names.at(-2)}↓ `,
      names.at(-1) && `${names.at(-1)}→`,
    );
  const head = () =>
    make(
      "thead",
      make(
        "tr",
        corner(),
        indices(columns).map((at) => make("th", { scope: "col" }, at)),
      ),
    );
  return indices(items.length / (rows * columns)).map((slice) => {
    const start = slice * rows * columns;
    const outer = indexOf(start, shape)
      .slice(0, -2)
      .map((at, axis) => `${names[axis] || `axis ${axis}`} = ${at}`);
    const line = (row) => {
      const label = shape.length > 0 && make("th", { scope: "row" }, isGrid && row);
      return make(
        "tr",
        label,
        indices(columns).map((column) => draw(start + row * columns + column)),
      );
    };
    const caption = outer.length > 0 && make("caption", outer.join(", "));
    return make(
      "table.heat",
      caption,
      shape.length > 0 && head(),
      make("tbody", indices(rows).map(line)),
    );
  });
}

export function indexOf(flat, shape) {
  return shape.map(
    (size, axis) => Math.floor(flat / shape.slice(axis + 1).reduce((a, b) => a * b, 1)) % size,
  );
}

function cellMaker(figure, beside, cell) {
  const other = beside?.items?.length === figure.items.length ? beside : null;
  const differs = new Set([...(figure.differs ?? []), ...(other?.differs ?? [])]);
  const scale = scaleOf([...figure.items, ...(other?.items ?? [])]);
  return (at) => {
    const item = figure.items[at];
    const digits = differs.has(at) && other ? digitsToTell(item, other.items[at]) : undefined;
    const text = itemText(item, digits);
    const content = cell?.(figure, at) ?? (differs.has(at) ? make("mark", text) : text);
    const element = make("td", { title: String(item) }, content);
    element.classList.toggle("differs", differs.has(at));
    element.classList.toggle("own", Boolean(figure.differs));
    shade(element, item, scale);
    return element;
  };
}

export const scaleOf = (items) => Math.max(...items.filter(Number.isFinite).map(Math.abs), 0) || 1;

export function shade(element, item, scale) {
  const number = typeof item === "string" ? 0 : Number(item);
  element.style.setProperty("--hue", number < 0 ? "var(--negative)" : "var(--positive)");
  element.style.setProperty("--level", Math.abs(number) / scale);
}

function digitsToTell(one, other) {
  let digits = 4;
  while (digits < MAX_DIGITS && itemText(one, digits) === itemText(other, digits)) digits += 1;
  return digits;
}
