import { keepEarlyKeys, showInDraft } from "../../core/early-keys";
import { applyStoredTheme, deviceScheme } from "../../core/early-theme";

applyStoredTheme(deviceScheme());
keepEarlyKeys(showInDraft);
