import { deviceScheme } from "../../core/early-theme";
import { Theme } from "../../core/theme";

export const theme = new Theme(["dark", "light"], deviceScheme());
