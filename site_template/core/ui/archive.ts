/** A month of past puzzles, with how each went. */
import { addDays, type Day, localDay } from "../calendar";
import type { Status } from "../status";
import { text } from "../texts";
import { formatDay } from "./dates";
import { element, onClick, one } from "./dom";

const A_SUNDAY = "2023-12-31";

/** From 1 for Monday, by the visitor's own region where the browser knows its custom. */
function firstWeekday(): number {
  type Week = { firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(navigator.language);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? text.firstWeekday;
}

/** Returns a function that shows the month of a day. */
export function startArchive(first: Day, statusOf: (day: Day) => Status | undefined): (day: Day) => void {
  let month = "";

  const show = (day: Day): void => {
    month = day.slice(0, 7);
    const [start, today, weekStart] = [`${month}-01`, localDay(), firstWeekday()];
    const days = Array.from({ length: 31 }, (_, n) => addDays(start, n)).filter((d) => d.startsWith(month));
    const weekdays = Array.from({ length: 7 }, (_, n) =>
      formatDay(addDays(A_SUNDAY, weekStart + n), { weekday: "narrow" }),
    );
    const cells = days.map((d) => dayButton(d, d >= first && d <= today ? statusOf(d) : undefined, today));
    cells[0]?.style.setProperty(
      "grid-column-start",
      String(1 + ((new Date(start).getUTCDay() + 7 - weekStart) % 7)),
    );
    one("#archive strong").textContent = formatDay(start, { month: "long", year: "numeric" });
    one("#archive .archive-days").replaceChildren(...weekdays.map(weekdayHeading), ...cells);
    one('[data-months="-1"]').setAttribute("aria-disabled", String(start <= first));
    one('[data-months="1"]').setAttribute("aria-disabled", String(month >= today.slice(0, 7)));
  };

  onClick('[data-months][aria-disabled="false"]', (button) => {
    show(addDays(`${month}-15`, 30 * Number(button.dataset.months)));
  });
  return show;
}

function weekdayHeading(name: string): HTMLElement {
  const heading = element("span", "", name);
  heading.setAttribute("aria-hidden", "true");
  return heading;
}

function dayButton(day: Day, status: Status | undefined, today: Day): HTMLElement {
  const button = element("button", "", String(Number(day.slice(8))));
  button.type = "button";
  button.disabled = !status || status === "withdrawn" || status === "pending";
  if (day === today) button.setAttribute("aria-current", "date");
  if (status) {
    Object.assign(button.dataset, { plays: day, status });
    button.setAttribute("aria-label", `${formatDay(day, { dateStyle: "long" })}, ${text.status[status]}`);
  }
  return button;
}
