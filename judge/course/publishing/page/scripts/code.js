// Shows source with its lines numbered, lightly coloured, and some of them marked.

const FIRST_LINES = 2000;
const MAX_COLOURED = 100_000; // characters; colouring more would hold up the page
const KEYWORDS =
  "and as assert break class continue def del elif else except False finally for from global if " +
  "import in is lambda None nonlocal not or pass raise return True try while with yield";
const TOKENS = new RegExp(
  [
    /(#[^\n]*)/.source,
    /("""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/.source,
    `\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`,
  ].join("|"),
);
/** Splitting at TOKENS gives plain text and then each of its groups, over and over. */
const TOKEN_ELEMENTS = [null, "span.comment", "span.string", "span.keyword"];

/** Spells out the marks that would make code look as if it ran in another order. */
const inTrueOrder = (text) =>
  text.replace(/[\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

function colouredLines(text) {
  const rows = [make("div")];
  const pieces = text.length > MAX_COLOURED ? [text] : text.split(TOKENS);
  pieces.forEach((piece, at) => {
    const selector = TOKEN_ELEMENTS[at % TOKEN_ELEMENTS.length];
    piece?.split("\n").forEach((words, line) => {
      if (line) rows.push(make("div"));
      if (words) rows.at(-1).append(selector ? make(selector, words) : words);
    });
  });
  return rows;
}

/** Each of `marks` has the `first` and `last` of some lines, and a `label` to show beside them. */
function listing(
  text,
  marks = [],
  limit = Math.max(FIRST_LINES, ...marks.map((mark) => mark.last)),
) {
  const all = text.trimEnd().split(/\r\n?|\n/);
  const rows = colouredLines(inTrueOrder(all.slice(0, limit).join("\n")));
  for (const { first, last, label } of marks) {
    for (const row of rows.slice(first - 1, last)) row.classList.add("shared");
    rows[first - 1]?.setAttribute("data-mark", label);
  }
  const element = make("div", make("pre.code", rows));
  if (all.length > limit) {
    const onclick = () => element.replaceWith(listing(text, marks, Infinity));
    element.append(make("button", { onclick }, `Show all ${all.length} lines`));
  }
  return element;
}

/** `files` has source by name, and each mark names its `file`. */
function listings(files, marks = []) {
  return Object.entries(files).map(([file, text]) =>
    make(
      "div.file",
      make("h4", file),
      listing(
        text,
        marks.filter((mark) => mark.file === file),
      ),
    ),
  );
}
