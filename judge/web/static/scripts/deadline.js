import { call, setup } from "./api.js";

const opened = Date.now();
let agreed = "";

// A late submission may take the place of one that was on time, so the student is asked, once for each cost.
export async function agreesToTheCost() {
  if (setup.secondsLeft === null || Date.now() - opened < setup.secondsLeft * 1000) return true;
  const { now, counts, is_too_late } = await call("terms");
  const effect =
    counts === "latest" && !is_too_late ? " It takes the place of any earlier one." : "";
  if (now && now !== agreed && !confirm(`${now}${effect} Submit it?`)) return false;
  agreed = now;
  return true;
}
