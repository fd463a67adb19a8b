/** Countdowns to midnight, and noticing that it has passed. */
import { type Day, localDay, secondsToMidnight } from "../calendar";
import { setText } from "./dom";

export function startClock(onNewDay: (today: Day) => void): void {
  let today = localDay();
  // Reading the clock every second, rather than setting one long timer, survives sleep and travel.
  const tick = (): void => {
    const left = secondsToMidnight(new Date());
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    setText("[data-countdown]", parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
    if (localDay() === today) return;
    today = localDay();
    onNewDay(today);
  };
  tick();
  setInterval(tick, 1000);
  document.addEventListener("visibilitychange", tick);
}
