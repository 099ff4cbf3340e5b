export const verdictWords = (verdict) => verdict[0].toUpperCase() + verdict.slice(1).replace("-", " ");
export const points = (value) => String(Math.round(value * 100) / 100);
export const tone = (verdict) => ({ accepted: "good", "wrong-format": "warn", "not-run": "faint" })[verdict] ?? "bad";

export const outputName = (name) => (/^(\[\d+\])?$/.test(name) ? `result${name}` : name);

export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit", second: "2-digit" });
}

export function caseName(name) {
  return name[0].toUpperCase() + name.slice(1).replace("-", " ");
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
