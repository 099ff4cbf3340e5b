// Reloads the class report when work comes in, unless that would take the reader's place away.
import { byId } from "../shared/dom.js";
import { counted } from "../shared/words.js";

const bar = byId("live");
const { api, home, seconds } = bar.dataset;
const shown = {
  submissions: Number(bar.dataset.submissions),
  waiting: Number(bar.dataset.waiting),
};
const pause = Math.max(3, 10 * seconds) * 1000; // so that a large class's report doesn't slow its grading

const isReading = () =>
  /[#&](student|on)=/.test(location.hash) ||
  document.activeElement.matches("select, :focus-visible:not(h2, #live-switch)") ||
  document.querySelector("#view details[open]") ||
  String(getSelection());

async function look() {
  const answer = await fetch(api).catch(() => null);
  if (answer?.status === 401) return "Signed out: open your link again";
  if (!answer?.ok) return "Not connected";
  const state = await answer.json();
  const isStale = state.submissions !== shown.submissions || state.waiting !== shown.waiting;
  if (isStale && byId("live-switch").checked && !isReading()) location.reload();
  const count = counted(state.submissions, "submission");
  return [
    count,
    state.waiting && `${state.waiting} being graded`,
    isStale && "reload for the newest",
  ]
    .filter(Boolean)
    .join(" · ");
}

async function watch() {
  if (!document.hidden) byId("live-count").textContent = await look();
  setTimeout(watch, pause);
}

bar.onclick = (event) => event.stopPropagation(); // the report takes every other link for its own
localStorage.setItem("home", home);
byId("live-count").textContent = counted(shown.submissions, "submission");
setTimeout(watch, pause);
