import { startFrame } from "../../core/frame";
import { siteScheme } from "../../core/theme";
import { all } from "../../core/ui/dom";

document.documentElement.dataset.theme = siteScheme.get();
startFrame();
// The report is not part of the offline copy.
for (const link of all("#report")) link.hidden = !navigator.onLine;
