import fc from "fast-check";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { exportBackup, importBackup } from "../../site_template/core/saving/backup";
import { Drafts } from "../../site_template/core/saving/draft";
import { Log } from "../../site_template/core/saving/log";
import { datedId, randomId } from "../../site_template/core/saving/play";
import { Session } from "../../site_template/core/saving/session";
import { Setting } from "../../site_template/core/saving/settings";
import { Store } from "../../site_template/core/saving/store";
import { rules } from "../../site_template/kinds/ladder/rules";
import { fakeStorage, storeOn } from "./storage";

const DAY = "2027-01-05";
const KEY = `wordworks:/:play:cacaple:${DAY}`;
const logOn = (storage) => new Log(storeOn(storage), "cacaple");
function played(storage, id, ...moves) {
  const session = Session.begin(rules, logOn(storage), id, "daily", {
    start: "cola",
    target: "caca",
    par: 2,
  });
  for (const move of moves) session.move(move);
  return session;
}

afterEach(() => vi.useRealTimers());

describe("a session", () => {
  test("resumes where it was left", () => {
    const storage = fakeStorage();
    played(storage, DAY, "coca", "zzzz");
    expect(Session.resume(rules, logOn(storage), DAY).state.path).toEqual(["cola", "coca"]);
  });

  test("in a stale tab plays on from the other tab's moves, and ends once", () => {
    const storage = fakeStorage();
    const stale = played(storage, DAY);
    const other = played(storage, DAY, "coca");
    expect(stale.move("caca")).toBeUndefined();
    expect(other.move("cola")).toBeDefined();
    expect(
      logOn(storage)
        .finished()
        .map((game) => game.moves),
    ).toEqual([["coca", "caca"]]);
  });

  test.each([
    ["2027-01-06T00:01", "daily"],
    ["2027-01-07T00:01", "archive"],
  ])("finished at %s counts as %s", (time, mode) => {
    vi.setSystemTime(`${DAY}T23:59`);
    const session = played(fakeStorage(), DAY, "coca");
    vi.setSystemTime(time);
    session.move("caca");
    expect(session.play).toMatchObject({ id: DAY, mode, result: { won: true } });
  });

  test("has an id for its day and track, or a random one", () => {
    expect([datedId(DAY), datedId(DAY, "5")]).toEqual([DAY, `${DAY}/5`]);
    expect(randomId()).not.toBe(randomId());
  });

  const save = (changes) => ({
    mode: "daily",
    puzzle: { start: "cola", target: "caca", par: 2 },
    at: 1,
    ...changes,
  });
  test.each([
    "{bad",
    "null",
    JSON.stringify([2, save({ moves: [] })]),
    JSON.stringify([1, save({ moves: ["zzzz"] })]),
    JSON.stringify([1, save({ moves: [], puzzle: 7 })]),
    JSON.stringify([1, save({ moves: ["coca", "caca", "coca"] })]),
    JSON.stringify([1, save({ moves: [], result: { won: true, score: 0 } })]),
  ])("sets aside the unusable save %s", (raw) => {
    const storage = fakeStorage();
    for (const damaged of ["earlier damage", raw]) {
      storage[KEY] = damaged;
      expect(Session.resume(rules, logOn(storage), DAY)).toBeUndefined();
      played(storage, DAY, "coca");
    }
    expect(logOn(storage).get(DAY).moves).toEqual(["coca"]);
    expect(Object.values(storage)).toEqual(expect.arrayContaining(["earlier damage", raw]));
  });

  test("never throws, whatever is stored", () => {
    const mangled = fc.record({ puzzle: fc.jsonValue(), moves: fc.array(fc.string()) }).map(save);
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string(),
          fc.json(),
          mangled.map((s) => JSON.stringify([1, s])),
        ),
        (raw) => {
          const storage = Object.assign(fakeStorage(), { [KEY]: raw });
          expect(played(storage, DAY, "coca", "caca").over).toBe(true);
        },
      ),
    );
  });
});

test("typed letters are kept until the next move, and leave nothing behind", () => {
  const storage = fakeStorage();
  const [session, drafts] = [played(storage, DAY), new Drafts(storeOn(storage), "cacaple")];
  expect(drafts.get(session.play)).toBe("");
  drafts.set(session.play, "c a");
  expect(new Drafts(storeOn(storage), "cacaple").get(session.play)).toBe("c a");
  session.move("coca");
  expect(drafts.get(session.play)).toBe("");
  drafts.set(session.play, "");
  expect(Object.keys(storage)).toEqual([KEY]);
});

test("keeping an untouched game never erases another tab's moves", () => {
  const storage = fakeStorage();
  const stale = played(storage, DAY);
  played(storage, DAY, "coca");
  stale.keep();
  expect(logOn(storage).get(DAY).moves).toEqual(["coca"]);
});

describe("the store", () => {
  const blocked = () => {
    throw new Error("blocked");
  };

  test.each([blocked, () => fakeStorage(0)])(
    "keeps the game in memory, and says so, if it cannot save",
    (backend) => {
      const notice = vi.fn();
      const log = new Log(new Store(backend, "/", notice), "cacaple");
      Session.begin(rules, log, DAY, "daily", { start: "coca", target: "caca", par: 1 }).move("caca");
      expect(log.finished()).toHaveLength(1);
      expect(notice).toHaveBeenCalled();
    },
  );

  test("leaves an unreadable value in place when there is no room to set it aside", () => {
    const storage = Object.assign(fakeStorage(60), { [KEY]: "{bad" });
    logOn(storage).setAside(DAY);
    played(storage, DAY, "coca");
    expect({ ...storage }).toEqual({ [KEY]: "{bad" });
  });

  test("keeps sites on one origin apart", () => {
    const storage = fakeStorage();
    played(storage, DAY, "coca");
    const other = storeOn(storage, "/other/");
    expect(Log.games(other)).toEqual([]);
    expect([other.concerns(KEY), storeOn(storage).concerns(KEY), other.concerns(null)]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe("a backup", () => {
  const theme = (storage) => new Setting(storeOn(storage), "game:theme", v.picklist(["a", "b", "c"]), "a");
  function backup() {
    const storage = fakeStorage();
    played(storage, DAY, "coca", "caca");
    played(storage, "practice1", "coca");
    theme(storage).set("b");
    return { storage, json: exportBackup(storeOn(storage)) };
  }

  test("imported twice gives the original, with nothing doubled", () => {
    const [{ storage, json }, empty] = [backup(), fakeStorage()];
    expect(theme(empty).get()).toBe("a");
    expect([importBackup(storeOn(empty), json, []), importBackup(storeOn(empty), json, [])]).toEqual([
      { imported: 2, improved: 0, kept: 0 },
      { imported: 0, improved: 0, kept: 0 },
    ]);
    expect({ ...empty }).toEqual({ ...storage });
  });

  test("merges: choices here stay, and better results and games that got further come in", () => {
    const here = fakeStorage();
    played(here, DAY, "-quit");
    played(here, "practice1").keep();
    theme(here).set("c");
    expect(importBackup(storeOn(here), backup().json, [])).toEqual({ imported: 1, improved: 1, kept: 0 });
    expect([logOn(here).get(DAY).moves, logOn(here).get("practice1").moves]).toEqual([
      ["coca", "caca"],
      ["coca"],
    ]);
    expect(theme(here).get()).toBe("c");
  });

  test.each([
    ["{bad", "notABackup"],
    ['{"app":"other","format":1}', "notABackup"],
    ['{"app":"wordworks","format":1,"games":{"x":[{"id":"a"}]},"settings":{}}', "notABackup"],
    ['{"app":"wordworks","format":2}', "backupNewer"],
  ])("%s is refused", (json, problem) => {
    const storage = fakeStorage();
    expect(importBackup(storeOn(storage), json, [])).toBe(problem);
    expect({ ...storage }).toEqual({});
  });

  test("that does not fit changes nothing", () => {
    const storage = fakeStorage(250);
    played(storage, DAY, "coca");
    const before = { ...storage };
    expect(importBackup(storeOn(storage), backup().json, [])).toBe("backupNoRoom");
    expect({ ...storage }).toEqual(before);
  });
});
