import { call, setup } from "./api.js";

const opened = Date.now();
let agreed = "";

// A late submission may take the place of one that was on time, so the student is asked, once for each cost.
export async function agreesToTheCost() {
  if (setup.secondsLeft === null || Date.now() - opened < setup.secondsLeft * 1000) return true;
  const { now, counts } = await call("terms");
  const effect = counts === "latest" && !now.includes("doesn't count") ? " It takes the place of any earlier one." : "";
  if (now && now !== agreed && !confirm(`${now}${effect} Submit it?`)) return false;
  agreed = now;
  return true;
}
