import { Theme } from "../../core/theme";

const system = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";

/** Follows the device until the player chooses. */
export const theme = new Theme("proxle", ["dark", "light"], system);
