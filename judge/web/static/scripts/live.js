// Reloads the class report when work comes in, unless that would take the reader's place away.
import { $ } from "./dom.js";

const bar = $("live");
const { api, home, seconds, graded } = bar.dataset;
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
  const isStale = `${state.submissions} ${state.waiting}` !== graded;
  if (isStale && $("live-switch").checked && !isReading()) location.reload();
  const count = `${state.submissions} submission${state.submissions === 1 ? "" : "s"}`;
  return [count, state.waiting && `${state.waiting} being graded`, isStale && "reload for the newest"].filter(Boolean).join(" · ");
}

async function watch() {
  if (!document.hidden) $("live-count").textContent = await look();
  setTimeout(watch, pause);
}

bar.onclick = (event) => event.stopPropagation(); // the report takes every other link for its own
localStorage.setItem("home", home);
$("live-count").textContent = `${parseInt(graded)} submission${parseInt(graded) === 1 ? "" : "s"}`;
setTimeout(watch, pause);
