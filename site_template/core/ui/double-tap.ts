/** The second tap of a double tap must not land on whatever the first one brought under the finger. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

export function guardAgainstDoubleTaps(): void {
  let first: [tap: MouseEvent, control: Element] | undefined;
  const guard = (event: MouseEvent): void => {
    if (event.detail === 0) return; // from the keyboard or a script
    const [tap, control] = first ?? [];
    const isStray =
      tap &&
      event.timeStamp - tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - tap.x, event.y - tap.y) < DOUBLE_TAP_PIXELS &&
      !control?.contains(document.elementFromPoint(tap.x, tap.y));
    if (isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const target = event.target as Element;
      first = [event, target.closest("button, a, label") ?? target];
    }
  };
  // A dropdown opens on the press, before any click.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, true);
}
