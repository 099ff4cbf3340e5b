// Opening a hint offers the next.
export function oneAtATime(hints) {
  hints.forEach((hint, at) => hint.addEventListener("toggle", () => hints[at + 1]?.removeAttribute("hidden")));
}
