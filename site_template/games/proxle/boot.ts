import { theme } from "./theme";

theme.apply();
