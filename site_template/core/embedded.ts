/** Whether this page is a game alone, in a frame of someone's article. */

/** "light", "dark" or "", and null on the site itself. */
export const embedding = new URLSearchParams(location.search).get("embed");
export const isEmbedded = embedding !== null;

/** Until the reader turns to the game, the focus is the article's. */
export const mayTakeFocus = (): boolean => !isEmbedded || document.hasFocus();
