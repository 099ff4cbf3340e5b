// Earlier submissions, and the drafts that were set aside.
import { make } from "../shared/dom.js";
import { number, toneOf } from "../shared/words.js";
import { call, setup } from "./api.js";
import { button, faint, plainButton } from "./elements.js";
import { moment, titleOf } from "./format.js";

export async function history(reopen, restore) {
  const [submissions, [, ...drafts]] = await Promise.all([
    call("submissions?brief"),
    call("drafts"),
  ]);
  const submission = ({ id, time, verdict, score, late, counts }, at) =>
    make(
      "tr",
      make("td.faint.number", submissions.length - at),
      make(
        "td",
        moment(time),
        late && [" ", make("span.tag", { title: late }, "late")],
        counts && [" ", make("b", "counts")],
      ),
      make(
        "td",
        { className: verdict ? toneOf(verdict) : "faint" },
        verdict ? titleOf(verdict) : "Being graded",
      ),
      make("td.number", score === null ? "–" : `${number(score)}/100`),
      make(
        "td.number",
        plainButton("Reopen", () => reopen(id)),
      ),
    );
  const draft = ({ time, source }) => {
    const body = make(
      "div.stack.tight",
      make("pre", source),
      make(
        "div",
        button("Put in the editor", () => restore(source)),
      ),
    );
    return make("details.call", make("summary", moment(time)), body);
  };
  const setAside = drafts.filter(({ source }) => source !== setup.starter);
  return [
    submissions.length
      ? make("table.rows", submissions.map(submission))
      : faint("You have submitted nothing yet."),
    setAside.length > 0 &&
      make(
        "div",
        make("h3", "Earlier drafts"),
        faint("Text that was replaced, here or from another tab."),
        setAside.map(draft),
      ),
  ];
}
