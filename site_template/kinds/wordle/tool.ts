/** What the build hands to the maker and the results page. */
import type { ToolData } from "./shapes";

/** Put before the script by the build. */
declare const TOOL: ToolData & { texts: typeof import("./texts/en.json")["tools"] };

export const tool = TOOL;
export const words = TOOL.texts;
