import { worded } from "../language";
import type { Refusal } from "../rules";
import { one } from "./dom";
import { toast } from "./messages";
import { animate } from "./tiles";

/** Says why a move was refused, if it was, and shakes the row being typed. */
export function report(refusal: Refusal | undefined): void {
  if (!refusal?.key) return;
  toast(worded(refusal));
  animate(one("#draft"), "shake");
}
