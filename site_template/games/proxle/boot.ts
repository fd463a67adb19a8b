import { applyStoredTheme } from "../../core/early-theme";

applyStoredTheme();
