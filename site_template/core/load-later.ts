/** Fetches the page's later.ts, which brings every dialog. */
import { fileUrl } from "./page";
import { text } from "./texts";
import { element } from "./ui/dom";
import { banner, removeBanner } from "./ui/messages";

const TOPIC = "dialogs-failed";
const waiting: (() => void)[] = [];
let script: HTMLScriptElement | undefined;

/** Runs the action at once if they are here already. With no action, a failure goes unsaid. */
export function whenDialogsArrive(action?: () => void): void {
  if (document.querySelector("dialog")) return void action?.();
  if (action) waiting.push(action);
  if (script) return;
  script = element("script");
  script.src = fileUrl("later").href;
  script.onload = () => {
    removeBanner(TOPIC);
    for (const each of waiting.splice(0)) each();
  };
  script.onerror = () => {
    script = undefined;
    if (waiting.length) banner(TOPIC, text.loadFailed, { label: text.retry, run: () => location.reload() });
  };
  document.head.append(script);
}
