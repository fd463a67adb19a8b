import { applyStoredTheme } from "../../core/early-theme";

applyStoredTheme();
// An address that names a game must not flash the start screen.
if (/[?&](date|mode|challenge)=/.test(location.search)) document.documentElement.dataset.screen = "play";
