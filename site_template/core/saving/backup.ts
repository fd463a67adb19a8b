/** One file for every game's saves and settings. Importing merges, and is all or nothing. */
import * as v from "valibot";
import { FORMAT, SETTINGS } from "./format";
import { Log } from "./log";
import { continues, merged } from "./merge";
import { Id, type Play, SavedPlay } from "./play";
import { SettingValue } from "./settings";
import type { Store } from "./store";

export const MAX_BACKUP_BYTES = 20_000_000;

const Name = v.pipe(v.string(), v.regex(/^[\w:-]{1,60}$/));
const Header = v.object({ app: v.literal("wordworks"), format: v.number() });
const Backup = v.object({
  app: v.literal("wordworks"),
  format: v.literal(FORMAT),
  games: v.record(Name, v.array(v.object({ id: Id, ...SavedPlay.entries }))),
  settings: v.record(Name, SettingValue),
});
type Backup = v.InferOutput<typeof Backup>;

export type ImportProblem = "notABackup" | "backupNewer" | "backupNoRoom";

export function exportBackup(store: Store): string {
  const games = Log.games(store).filter((game) => v.is(Name, game));
  const plays = (game: string): Play[] => new Log(store, game).all().filter(({ id }) => v.is(Id, id));
  const settings = store.keys(SETTINGS).filter((name) => v.is(Name, name));
  // JSON leaves out the settings that read as undefined.
  return JSON.stringify({
    app: "wordworks",
    format: FORMAT,
    games: Object.fromEntries(games.map((game) => [game, plays(game)])),
    settings: Object.fromEntries(settings.map((name) => [name, store.read(SETTINGS + name, SettingValue)])),
  });
}

/** How many of the backup's games went each way. One that is here already is in none of them. */
export interface Imported {
  /** New here, or played further than they were. */
  imported: number;
  /** They take the place of another game of the same puzzle, or keep its day in the streak. */
  improved: number;
  /** The game of the same puzzle on this device stays. */
  kept: number;
}

/** `highScoring` has the ids of the games in which a higher score is better. */
export function importBackup(
  store: Store,
  json: string,
  highScoring: readonly string[],
): Imported | ImportProblem {
  const backup = parse(json);
  if (typeof backup === "string") return backup;
  const undo: (() => void)[] = [];
  const counts = { imported: 0, improved: 0, kept: 0 };
  for (const [game, plays] of Object.entries(backup.games)) {
    const log = new Log(store, game);
    for (const play of plays) {
      const here = log.get(play.id);
      const chosen = here ? merged(here, play, highScoring.includes(game)) : play;
      if (chosen === here) {
        if (!continues(here, play)) counts.kept++;
        continue;
      }
      counts[!here || (!here.result && continues(chosen, here)) ? "imported" : "improved"]++;
      undo.push(() => (here ? log.put(here) : log.remove(play.id)));
      if (log.put(chosen)) continue;
      for (const step of undo.reverse()) step();
      return "backupNoRoom";
    }
  }
  for (const [name, value] of Object.entries(backup.settings)) {
    if (store.read(SETTINGS + name, SettingValue) === undefined)
      store.write(SETTINGS + name, SettingValue, value);
  }
  return counts;
}

function parse(json: string): Backup | ImportProblem {
  try {
    const value: unknown = JSON.parse(json);
    return v.parse(Header, value).format > FORMAT ? "backupNewer" : v.parse(Backup, value);
  } catch {
    return "notABackup";
  }
}
