// Scores, counts and verdicts as text.

export const number = (value) => (value === null ? "–" : String(Math.round(value * 100) / 100));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "wrong answer" for "wrong-answer". */
export const words = (name) => name.replace("-", " ");

const TONES = {
  accepted: "good",
  "wrong-format": "warn",
  "judge-error": "warn",
  "not-run": "faint",
};

/** The class that colours a verdict. */
export const toneOf = (verdict) => TONES[verdict] ?? "bad";
