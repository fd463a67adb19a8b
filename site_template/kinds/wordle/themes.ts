import { Theme } from "../../core/theme";

export const DARK_THEMES = ["classic", "neon", "sunset", "contrast"] as const;
export const THEMES = [...DARK_THEMES, "light"] as const;
export const theme = new Theme(THEMES, "classic");
