// Earlier submissions, and the drafts that were set aside.
import { call, setup } from "./api.js";
import { box, button, faint, make } from "./dom.js";
import { moment, points, tone, verdictWords } from "./words.js";

export async function history(reopen, restore) {
  const [submissions, [, ...drafts]] = await Promise.all([call("submissions?brief"), call("drafts")]);
  const submission = ({ id, time, verdict, score, late, counts }, at) =>
    make(
      "tr",
      {},
      make("td", { className: "faint number" }, submissions.length - at),
      make("td", {}, moment(time), late && [" ", make("span", { className: "tag", title: late }, "late")], counts && [" ", make("b", {}, "counts")]),
      make("td", { className: verdict ? tone(verdict) : "faint" }, verdict ? verdictWords(verdict) : "Being graded"),
      make("td", { className: "number" }, score === null ? "–" : `${points(score)}/100`),
      make("td", { className: "number" }, button("Reopen", () => reopen(id), "plain")),
    );
  const draft = ({ time, source }) => {
    const body = box("stack tight", make("pre", {}, source), box("", button("Put in the editor", () => restore(source))));
    return make("details", { className: "call" }, make("summary", {}, moment(time)), body);
  };
  const setAside = drafts.filter(({ source }) => source !== setup.starter);
  return [
    submissions.length ? make("table", { className: "rows" }, submissions.map(submission)) : faint("You have submitted nothing yet."),
    setAside.length > 0 &&
      box("", make("h3", {}, "Earlier drafts"), faint("Text that was replaced, here or from another tab."), setAside.map(draft)),
  ];
}
