// The search field and the filters. They are made once, so that typing isn't interrupted, and
// each one's `show` sets it from the state.

const changed = (changes) => addressOf({ ...currentState(), ...changes, page: "" });

/** "slug/mistake" as the problem's title and the name. */
function apart(value) {
  const [slug, ...name] = value.split("/");
  return [partNamed.get(slug)?.title ?? slug, name.join("/")];
}

function searchField() {
  const input = make("input", {
    id: "q",
    type: "search",
    autocomplete: "off",
    placeholder: "Name, id or cause",
  });
  input.oninput = () =>
    go(changed({ q: input.value }), { replace: Boolean(currentState().q && input.value) });
  const show = ({ q = "" }) => {
    if (input.value !== q) input.value = q;
  };
  return {
    element: make("div.field.search", make("label", { htmlFor: "q" }, "Search"), input),
    show,
  };
}

const commonestFirst = (key) =>
  [...countsFor(key)].sort((a, b) => b[1] - a[1]).map(([value]) => value);

/** `textOf` words a value. The options keep their order, whatever their counts become. */
function menu(key, title, textOf, values = commonestFirst(key)) {
  const select = make("select", { id: key, autocomplete: "off" });
  select.onchange = () => go(changed({ [key]: select.value }));
  const show = (state) => {
    const counts = countsFor(key, state);
    // An old address may name a value that nobody has any more.
    const offered = [...new Set([...values, state[key]])].filter(Boolean);
    const options = offered.map(
      (value) => new Option(`${textOf(value)} (${counts.get(value) ?? 0})`, value),
    );
    select.replaceChildren(new Option("Any", ""), ...options);
    select.value = state[key] ?? "";
    select.classList.toggle("chosen", Boolean(state[key]));
  };
  return { element: make("div.field", make("label", { htmlFor: key }, title), select), show };
}

function mistakeMenu() {
  const values = commonestFirst("mistake");
  const byProblem = problems.flatMap((part) =>
    values.filter((value) => value.startsWith(`${part.name}/`)),
  );
  const textOf = (value) => (problems.length > 1 ? apart(value).join(": ") : apart(value)[1]);
  return menu("mistake", "Mistake", textOf, byProblem);
}

/** One that `isRare` is hidden in a class where it applies to nobody. */
function checkbox(key, title, isRare = false) {
  const input = make("input", { id: key, type: "checkbox", autocomplete: "off" });
  input.onchange = () => go(changed({ [key]: input.checked ? "1" : "" }));
  const text = make("span");
  const element = make("label.check", input, text);
  const show = (state) => {
    input.checked = Boolean(state[key]);
    text.textContent = `${title} (${countsFor(key, state).get("1") ?? 0})`;
    element.hidden = isRare && !input.checked && !countsFor(key).size;
  };
  return { element, show };
}

/** For a filter that only a link sets: it says what is chosen, and takes it away. */
function chip(key, textOf) {
  const element = make("a.chip", { title: "Remove this filter" });
  const show = (state) => {
    element.hidden = !state[key];
    element.href = changed({ [key]: "" });
    element.textContent = state[key] ? `${textOf(...apart(state[key]))} ×` : "";
  };
  return { element, show };
}

function makeControls() {
  const fields = [
    searchField(),
    menu(
      "problem",
      "Problem",
      (slug) => partNamed.get(slug)?.title ?? slug,
      problems.map((part) => part.name),
    ),
    menu("verdict", "Verdict", words),
    mistakeMenu(),
    menu("error", "Error", String),
  ];
  const flags = [
    checkbox("look", "Needs a look"),
    checkbox("late", "Late"),
    checkbox("missing", "Missing"),
    checkbox("ungraded", "No grade yet", true),
    checkbox("unmatched", "Not on the roster", true),
    chip("fails", (title, group) => `${title}: fails ${group}`),
    chip("behaviour", (title) => `${title}: one group of unlisted wrong answers`),
  ];
  const elements = (controls) => controls.map((control) => control.element);
  return {
    element: make(
      "div.stack.tight",
      { role: "search" },
      make("div.fields", elements(fields)),
      make("div.flags", elements(flags)),
    ),
    show: (state) => [...fields, ...flags].forEach((control) => control.show(state)),
  };
}
