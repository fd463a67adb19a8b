import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import * as calendar from "../../site_template/core/calendar";
import { pick } from "../../site_template/core/random";

const CALENDAR = { first: "2026-01-01", length: 1096, withdrawn: { "": [2] } };
const numberAt = (zone: string, localTime: string) => {
  vi.stubEnv("TZ", zone);
  return calendar.puzzleNumber(CALENDAR, calendar.localDay(new Date(localTime)));
};

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["2027-03-28", "2027-03-29", 452],
  ["2027-10-31", "2027-11-01", 669],
])("the day turns at local midnight when the clocks change on %s", (day, next, number) => {
  expect(numberAt("Europe/Paris", `${day}T23:59`)).toBe(number);
  expect(numberAt("Europe/Paris", `${next}T00:01`)).toBe(number + 1);
});

test.each(["America/Los_Angeles", "Asia/Kolkata", "Pacific/Auckland"])(
  "noon in %s has the same puzzle",
  (zone) => {
    expect(numberAt(zone, "2026-12-25T12:00")).toBe(359);
  },
);

test("the countdown follows a day of 23 hours", () => {
  vi.stubEnv("TZ", "Europe/Paris");
  expect(calendar.secondsToMidnight(new Date("2027-03-28T00:00"))).toBe(23 * 3600);
});

test("past its last row the schedule wraps round, and numbers go on", () => {
  expect(calendar.rowOf(CALENDAR, "2029-01-01")).toBe(0);
  expect(calendar.puzzleNumber(CALENDAR, "2029-01-01")).toBe(1097);
  expect(calendar.hasPuzzle(CALENDAR, "2025-12-31")).toBe(false);
  expect(calendar.isWithdrawn(CALENDAR, "2029-01-03")).toBe(true);
  expect(calendar.isWithdrawn(CALENDAR, "2026-01-03", "other")).toBe(false);
});

test("days off have no puzzle and no number, and a schedule may stop", () => {
  const school = { first: "2027-01-04", length: 7, pattern: "1111100", stops: true, withdrawn: {} };
  const around = (day) => [calendar.lastPuzzleDay(school, day), calendar.nextPuzzleDay(school, day)];
  expect(calendar.puzzleNumber(school, "2027-01-11")).toBe(6);
  expect(around("2026-12-25")).toEqual([undefined, "2027-01-04"]);
  expect(around("2027-01-10")).toEqual(["2027-01-08", "2027-01-11"]);
  expect(around("2027-02-01")).toEqual(["2027-01-12", undefined]);
  expect(calendar.dateProblem(school, "2027-01-09", "2027-02-01")).toBe("earlyDate");
  expect(calendar.nextPuzzleDay(CALENDAR, "2030-01-01")).toBe("2030-01-02");
});

test("adding days and counting them are inverse", () => {
  fc.assert(
    fc.property(fc.integer({ min: -9000, max: 9000 }), (count) => {
      expect(calendar.daysBetween("2026-01-01", calendar.addDays("2026-01-01", count))).toBe(count);
    }),
  );
});

test.each([
  ["2026-02-30", "badDate"],
  ["2026-13-01", "badDate"],
  ["2026-1-1", "badDate"],
  ["", "badDate"],
  ["2026-12-26", "futureDate"],
  ["2025-12-31", "earlyDate"],
  ["2026-12-25", undefined],
  ["2026-01-01", undefined],
])("asking for %j", (asked, problem) => {
  expect(calendar.dateProblem(CALENDAR, asked, "2026-12-25")).toBe(problem);
});

test("picking needs something to pick", () => {
  expect(pick(["a", "b"], () => 0.99)).toBe("b");
  expect(() => pick([])).toThrow("nothing");
});
