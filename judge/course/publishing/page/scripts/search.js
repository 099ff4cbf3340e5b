// Finds students by what their rows say, whatever the case, accents, punctuation or order of words.

function folded(text) {
  const plain = text
    .replace(/['`´‘’ʼ]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  return plain.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
}

const whoOf = (student) => (student.searchedName ??= folded(`${student.name} ${student.id}`));
const notesOf = (student) => (student.searchedNotes ??= folded(` ${student.concerns.join(" ")}`));

function saidOf(cell) {
  // An exception is also found by its parts: "syntax error" finds SyntaxError.
  const spaced = cell.error?.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return folded(["", cell.verdict, cell.mistake, cell.cause, spaced].join(" "));
}

/** A term may be anywhere in a name, since Canvas runs names together. Elsewhere it starts a word. */
function searchFor(query) {
  const terms = folded(query).split(" ").filter(Boolean);
  const has = (student, cell, term) =>
    whoOf(student).includes(term) ||
    notesOf(student).includes(` ${term}`) ||
    (cell && (cell.searched ??= saidOf(cell)).includes(` ${term}`));
  return (student, cell) => terms.every((term) => has(student, cell, term));
}
