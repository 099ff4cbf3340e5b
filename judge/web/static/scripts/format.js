import { words } from "../shared/words.js";

/** A verdict or a case as a heading: "Wrong answer", "Example 2". */
export const titleOf = (name) => name[0].toUpperCase() + words(name.slice(1));

export const outputName = (name) => (/^(\[\d+\])?$/.test(name) ? `result${name}` : name);

export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: "2-digit",
  });
}

// Whole numbers stay exact. Others get `digits` significant ones, or an exponent if they are extreme.
export function itemText(item, digits = 4) {
  if (item === null) return "None";
  if (typeof item === "boolean") return item ? "True" : "False";
  if (typeof item === "string") return item;
  const size = Math.abs(item);
  if (Number.isInteger(item) && size < 1e9) return String(item);
  const rounded = Number(item.toPrecision(digits));
  return size < 1e-3 || size >= 1e6 ? rounded.toExponential() : String(rounded);
}
