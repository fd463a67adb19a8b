import { applyStoredTheme, deviceScheme } from "../../core/early-theme";

applyStoredTheme(deviceScheme());
