// Scores and small sums.

const outOf = (value, most) => `${number(value)} / ${number(most)}`;

const mean = (values) =>
  values.length ? values.reduce((sum, value) => sum + value) / values.length : null;

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** Pairs of a key and its items, the largest first. Items without a key are left out. */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else if (key !== null) groups.set(key, [item]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}
