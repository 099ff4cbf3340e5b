// The bar between two panes. It sets a CSS variable of its parent's, in percent.
export function splitter(bar) {
  const isUpright = bar.ariaOrientation === "vertical";
  const name = bar.dataset.size;
  function set(percent) {
    bar.ariaValueNow = Math.round(Math.max(20, Math.min(percent, 80)));
    bar.parentElement.style.setProperty(name, `${bar.ariaValueNow}%`);
    localStorage.setItem(name, bar.ariaValueNow);
  }
  bar.onpointerdown = (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  };
  bar.onpointermove = (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = bar.parentElement.getBoundingClientRect();
    set(100 * (isUpright ? (event.clientX - left) / width : (event.clientY - top) / height));
  };
  bar.onkeydown = (event) => {
    const move = { ArrowLeft: -5, ArrowUp: -5, ArrowRight: 5, ArrowDown: 5 }[event.key];
    if (move) set(Number(bar.ariaValueNow) + move);
  };
  set(localStorage.getItem(name) ?? bar.ariaValueNow);
}
