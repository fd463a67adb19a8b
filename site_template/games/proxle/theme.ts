import { deviceScheme } from "../../core/early-theme";
import { Theme } from "../../core/theme";

export const theme = new Theme("proxle", ["dark", "light"], deviceScheme());
