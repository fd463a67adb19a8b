import { startFrame } from "../../core/frame";
import { one } from "../../core/ui/dom";

startFrame();
// The report is not part of the offline copy.
one("#report").hidden = !navigator.onLine;
