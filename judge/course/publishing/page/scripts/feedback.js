// Shows feedback as the student gets it. That is laid out for 80 columns, so the margins and the
// breaks that only wrap a sentence are marked, for a narrow screen to drop.

const FEEDBACK_WIDTH = 80;
const LABEL_WIDTH = 17;

const hasColumns = (text) => /\S {2,}\S/.test(text);

function isWrapped(above, row) {
  const [, margin, firstWord] = row.match(/^( *)(\S*)/);
  const isProse = !hasColumns(above.slice(LABEL_WIDTH)) && !hasColumns(row);
  return margin && isProse && above.length + 1 + firstWord.length > FEEDBACK_WIDTH;
}

function paragraphOf(text) {
  const rows = text.split("\n");
  if (rows.length > 1 && rows.every(hasColumns)) return make("pre.columns", text);
  const pieces = rows.slice(1).map((row, above) => {
    const [margin] = row.match(/^ */);
    const isBesideLabel = margin.length >= LABEL_WIDTH;
    const kind = isWrapped(rows[above], row) ? "span.wrap" : isBesideLabel ? "span.margin" : "span";
    return [make(kind, `\n${margin}`), row.slice(margin.length)];
  });
  return make("pre", rows[0], pieces);
}

const feedbackOf = (text) => make("div.feedback", text.trimEnd().split("\n\n").map(paragraphOf));
