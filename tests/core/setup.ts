import fc from "fast-check";
import { speak } from "./language";

fc.configureGlobal({ seed: 2026, numRuns: 200 });
speak("en");
