// One of a student's attempts: what became of each file, and the code that didn't count.

const MAX_FILES_LISTED = 200;

function fateOf(path, fate, rivals) {
  const lost = rivals.filter(([rival]) => rival === path);
  const scores = lost.map(
    ([, slug, score]) => `${partNamed.get(slug).title} (${outOf(score, 100)})`,
  );
  return [
    make("bdi", path),
    make(
      "span.faint",
      `: ${fate}`,
      lost.length > 0 && `, but doesn’t count for ${scores.join(", ")}`,
    ),
  ];
}

function attemptOf({ number, source, when, late, partners, counts_for, files, code, rivals }) {
  const titles = counts_for.map((slug) => partNamed.get(slug).title);
  const counts = titles.length === problems.length ? "counts" : `counts for ${titles.join(", ")}`;
  const facts = [source, when, partners.length && `with ${partners.join(", ")}`];
  const top = [
    make("b", `Attempt ${number}`),
    make("span.faint", ` · ${facts.filter(Boolean).join(" · ")} `),
    joined([late && make("span.tag", "late"), titles.length && make("span.good", counts)], " "),
  ];
  const content = () => {
    const fates = Object.entries(files).map(([path, fate]) => fateOf(path, fate, rivals));
    const more = fates.length - MAX_FILES_LISTED;
    const others = listings(code);
    return [
      bullets("ul.files", fates.slice(0, MAX_FILES_LISTED)),
      more > 0 && make("p.faint", `files.csv lists ${more} more.`),
      others.length > 0 && make("p.faint", "The code that isn’t shown above:"),
      others,
    ];
  };
  // A file that lost to another in the same attempt is worth seeing at once.
  return disclosure(top, content, titles.length > 0 && Object.keys(code).length > 0);
}
