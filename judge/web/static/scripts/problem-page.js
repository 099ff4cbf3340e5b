// A problem's page: runs, submits and shows the result, through the other modules.
import { byId, fill, make } from "../shared/dom.js";
import { call, setup } from "./api.js";
import { linesInQuestion } from "./causes.js";
import { agreesToTheCost } from "./deadline.js";
import { Drafts } from "./drafts.js";
import { Editor, codeView } from "./editor.js";
import { button, faint } from "./elements.js";
import { moment } from "./format.js";
import { history } from "./history.js";
import { mostTelling, runReport, submissionReport } from "./report.js";
import { splitter } from "./splitter.js";
import { tabs } from "./tabs.js";
import { Visualization } from "./visualization.js";

const editor = new Editor(byId("editor"), () => drafts.edited());
const drafts = new Drafts(editor, (text, title = "") =>
  Object.assign(byId("saved"), { textContent: text, title }),
);
const openPanel = tabs(document.querySelector(".tabs"), loadPanel);
const fault = (error) => make("p.notice.lines", error.message);
let awaited = null;

// What a report's buttons do.
const page = {
  axes: {},
  goToLine: (line) => editor.focus(line),
  showStages() {
    const current = byId("visualization").querySelector("[aria-current]");
    current.closest(".band").scrollIntoView({ block: "start" });
    current.focus({ preventScroll: true });
  },
  useInput(source) {
    byId("typed").value = source;
    openPanel("own-input");
    byId("typed").focus();
  },
  afterAcceptance() {
    const next = document.querySelector("a[rel=next]");
    const compare = () => {
      openPanel("reference");
      byId("reference").focus();
    };
    return make(
      "div.inline",
      setup.hasReference && button("See the reference", compare),
      next && make("a.button", { href: next.href }, "Next problem →"),
    );
  },
};

const visualization = call("stages").then(
  (problem) => {
    page.axes = problem.axes;
    byId("typed").value ||= problem.examples[0].source;
    return new Visualization(byId("visualization"), problem, page.goToLine);
  },
  (error) => fill(byId("visualization"), faint(error.message)),
);

async function loadPanel(id) {
  try {
    if (id === "history") fill(byId(id), await history(reopen, restore));
    if (id === "reference" && !byId(id).children.length) {
      const { source } = await call("reference");
      fill(
        byId(id),
        faint("One right solution. Yours may differ and be just as good."),
        make("div.listing"),
      );
      codeView(byId(id).lastChild, {
        value: source.trimEnd(),
        readOnly: true,
        maxLines: Infinity,
        highlightActiveLine: false,
      });
    }
  } catch (error) {
    fill(byId(id), fault(error));
  }
}

// `work` gives the report, its drawing, and the source that its line numbers are of. A Submit never
// waits for a Run, and the one that was asked for last is shown. A key that is held down asks once.
async function show(waiting, work) {
  const request = [waiting, editor.text, byId("typed").value].join("\n");
  if (request === awaited) return;
  awaited = request;
  byId("result").ariaBusy = true;
  byId("announcer").textContent = byId("result").dataset.waiting = waiting;
  openPanel("result");
  const [outcome, drawn] = await Promise.all([work().catch((error) => error), visualization]);
  if (request !== awaited) return;
  awaited = null;
  byId("result").ariaBusy = false;
  if (outcome instanceof Error) {
    fill(byId("result"), fault(outcome));
  } else {
    const { report, draw, source } = outcome;
    drawn?.showFailure(mostTelling(report));
    fill(byId("result"), draw());
    editor.mark(source === editor.text ? linesInQuestion(report, source) : []);
  }
  byId("announcer").textContent = byId("result").firstChild.textContent;
  byId("panels").scrollTop = 0;
  byId("result").firstChild.scrollIntoView({ block: "nearest" });
}

function graded(report, source, ...remarks) {
  if (report.verdict === "accepted") byId("reference-tab").hidden = !setup.hasReference;
  const draw = () => {
    const [heading, ...rest] = submissionReport(report, page);
    return [heading, remarks.map((text) => text && faint(text)), rest];
  };
  return { report, source, draw };
}

function run(isTyped) {
  const source = editor.text;
  show("Running…", async () => {
    const { report } = await call("runs", { source, input: isTyped ? byId("typed").value : null });
    return { report, source, draw: () => runReport(report, page, isTyped) };
  });
}

async function handIn(body) {
  if (!(await agreesToTheCost())) throw new Error("Nothing was submitted.");
  return call("submissions", body);
}

function submit() {
  const source = editor.text;
  show("Grading…", async () => {
    const { report, late } = await handIn({ source });
    return graded(report, source, late);
  });
}

function upload(file) {
  show(`Grading ${file.name}…`, async () => {
    if (file.size > setup.maxUpload)
      throw new Error(`${file.name} is larger than ${setup.maxUpload >> 20} MB, the limit.`);
    const form = new FormData();
    form.append("file", file);
    const { id, report, late } = await handIn(form);
    const { source } = await call(`submissions/${id}`);
    await drafts.replaceWith(source);
    return graded(report, source, `Submitted ${file.name}. Its code is now in the editor.`, late);
  });
}

function reopen(id) {
  show("Opening…", async () => {
    const { report, source, time, late } = await call(`submissions/${id}`);
    await drafts.replaceWith(source);
    if (!report) throw new Error("Its code is in the editor. It is still being graded.");
    return graded(
      report,
      source,
      `Submitted on ${moment(time)}. Its code is now in the editor.`,
      late,
    );
  });
  byId("result").focus();
}

const restore = (source) => drafts.replaceWith(source).then(() => editor.focus());

byId("run").onclick = () => run(byId("use-typed").checked);
byId("run-typed").onclick = () => {
  run(true);
  byId("result").focus();
};
byId("submit").onclick = submit;
byId("reset").onclick = () => restore(setup.starter);
byId("upload").onclick = () => byId("file").click();
byId("file").onchange = () => {
  upload(byId("file").files[0]);
  byId("file").value = "";
};
byId("skip").onclick = (event) => {
  event.preventDefault();
  editor.focus();
};
addEventListener(
  "keydown",
  (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "s") drafts.save();
    else
      byId(
        event.shiftKey ? "submit" : event.target === byId("typed") ? "run-typed" : "run",
      ).click();
  },
  { capture: true },
);
byId("reference-tab").hidden = !(setup.hasReference && setup.isSolved);
document.querySelectorAll(".splitter").forEach(splitter);
