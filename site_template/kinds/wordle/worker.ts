/** Runs the coach off the main thread. */
import { type Consultation, review } from "./coach";

self.addEventListener("message", (event: MessageEvent<Consultation>) => self.postMessage(review(event.data)));
