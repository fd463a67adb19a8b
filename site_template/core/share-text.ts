/** A finished game as text for a friend, with the address of its puzzle. */
import { ownQuery, plainAddressOf, withTrack } from "./address";
import { localDay } from "./calendar";
import { puzzleName } from "./naming";
import { trackOf } from "./saving/play";
import type { AnyShell } from "./shell";

export function shareText(shell: AnyShell): string {
  const { game, session, day, info } = shell;
  if (!session) return "";
  const isPlain = day === localDay() && !game.tracks;
  const query = day
    ? !isPlain && withTrack(game, `date=${day}`, trackOf(session.play.id))
    : ownQuery(game, session);
  // A row of squares has no direction of its own, so a mark gives it the page's.
  const mark = document.dir === "rtl" ? "\u200f" : "";
  const lines = [`${info.title} ${puzzleName(shell)}`, ...game.shareLines(session)].map(
    (line) => mark + line,
  );
  // Only the game's own page can open a challenge or a list.
  const publishers = (day || !query) && !location.hash && info.shareUrl;
  return [...lines, publishers || new URL(plainAddressOf(query || ""), location.href)].join("\n");
}
