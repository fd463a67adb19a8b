import { text as core } from "../../core/texts";

export const text = core as typeof core & typeof import("./texts/en.json")["script"];
