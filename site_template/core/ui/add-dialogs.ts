/** Puts the dialogs into the page. It is imported first, because other modules look for them as they load. */
import { element, one } from "./dom";

/** Put before the script by the build. The page's Content-Security-Policy has the style's hash. */
declare const DIALOGS: { html: string; style: string };

// Before a site's own style sheet, which must come last.
one("style").after(element("style", "", DIALOGS.style));
one(".game").insertAdjacentHTML("afterend", DIALOGS.html);
