/** Countdowns to midnight, and noticing that it has passed. The clock is read every second, which survives sleep and travel. */
import { localDay, secondsToMidnight } from "../calendar";
import { setText } from "./dom";

export function startCountdowns(): void {
  const tick = (): void => {
    const left = secondsToMidnight(new Date());
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    setText("[data-countdown]", parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"));
  };
  tick();
  setInterval(tick, 1000);
}

/** A hidden page is told when it is shown again, with how long it was hidden. */
export function onNewDay(listener: (secondsAway: number) => void): void {
  let today = localDay();
  let hiddenAt: number | undefined;
  const check = (): void => {
    const away = hiddenAt === undefined ? 0 : (Date.now() - hiddenAt) / 1000;
    hiddenAt = document.hidden ? (hiddenAt ?? Date.now()) : undefined;
    if (document.hidden || localDay() === today) return;
    today = localDay();
    listener(away);
  };
  check();
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
}
