import { byId } from "../shared/dom.js";

// Returns a function that opens a panel by its id. `onOpen` is told each time.
export function tabs(list, onOpen) {
  const all = [...list.children];
  const panelOf = (tab) => tab.getAttribute("aria-controls");
  function open(id) {
    for (const tab of all) {
      const isOpen = panelOf(tab) === id;
      tab.ariaSelected = isOpen;
      tab.tabIndex = isOpen ? 0 : -1;
      byId(panelOf(tab)).hidden = !isOpen;
    }
    onOpen(id);
  }
  for (const tab of all) tab.onclick = () => open(panelOf(tab));
  list.onkeydown = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move) return;
    const shown = all.filter((tab) => !tab.hidden);
    const tab = shown.at((shown.indexOf(event.target) + move) % shown.length);
    tab.focus();
    tab.click();
  };
  open(panelOf(all[0]));
  return open;
}
