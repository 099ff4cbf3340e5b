import { byId } from "../shared/dom.js";
import { counted } from "../shared/words.js";

const form = byId("filters");
const folded = (text) => text.toLowerCase().replace(/[-_]/g, " ");
const fits = (wanted, value) => !wanted || wanted === value;

function filter() {
  const { words, track, difficulty, progress } = Object.fromEntries(new FormData(form));
  const terms = folded(words).split(/\s+/);
  const found = new Set();
  for (const section of document.querySelectorAll(".track")) {
    const rows = [...section.querySelectorAll("li")];
    for (const row of rows) {
      row.hidden = !(
        fits(track, section.dataset.track) &&
        fits(difficulty, row.dataset.difficulty) &&
        fits(progress, row.dataset.progress) &&
        terms.every((term) => folded(row.dataset.words).includes(term))
      );
      if (!row.hidden) found.add(row.querySelector("a").pathname);
    }
    section.hidden = rows.every((row) => row.hidden);
  }
  const count = found.size ? counted(found.size, "problem") : "No problems";
  const isFiltered = words || track || difficulty || progress;
  byId("found").textContent = isFiltered ? `${count} found` : "";
}

form.oninput = filter;
form.onsubmit = (event) => {
  event.preventDefault();
  document.querySelector(".track li:not([hidden]) a")?.focus();
};
addEventListener("pageshow", filter); // the browser restores the fields after Back
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.words) {
    event.preventDefault();
    form.words.focus();
  }
});
localStorage.setItem("home", form.dataset.home);
