/** The site's games, for the hub and for a game's dialogs. */
import type { SiteGame } from "./shapes";

/** Put before the script by the build. */
declare const GAMES: SiteGame[];
export const siteGames = GAMES;
