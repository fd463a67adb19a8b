import { startFrame } from "../../core/frame";
import { siteScheme } from "../../core/theme";

document.documentElement.dataset.theme = siteScheme.get();
startFrame();
