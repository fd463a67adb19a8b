/** Fetches the page's later.ts, which brings every dialog. */
import { LOAD_FAILED } from "./data";
import { fileUrl } from "./page";
import { text } from "./texts";
import { element } from "./ui/dom";
import { banner, removeBanner } from "./ui/messages";

const waiting: (() => void)[] = [];
let script: HTMLScriptElement | undefined;

/** Runs the action at once if they are here already. With no action, a failure goes unsaid. */
export function whenDialogsArrive(action?: () => void): void {
  if (document.querySelector("dialog")) return void action?.();
  if (action) waiting.push(action);
  if (script) return;
  script = loadScript("later");
  script.onload = () => {
    removeBanner(LOAD_FAILED);
    for (const each of waiting.splice(0)) each();
  };
  script.onerror = () => {
    script = undefined;
    if (waiting.length) offerReload();
  };
}

export function loadScript(name: string): HTMLScriptElement {
  return document.head.appendChild(
    Object.assign(element("script"), { src: fileUrl(name).href, onerror: offerReload }),
  );
}

function offerReload(): void {
  banner(LOAD_FAILED, text.loadFailed, { label: text.retry, run: () => location.reload() });
}
