/** The site's games, for the hub and for a game's dialogs. */
import type { Calendar } from "./calendar";

export interface SiteGame {
  id: string;
  title: string;
  /** The language of its texts. */
  language: string;
  calendar: Calendar;
  highScoresWin: boolean;
}

/** Put before the script by the build. */
declare const GAMES: SiteGame[];
export const siteGames = GAMES;
