/** Fetches the page's later.ts when a dialog first needs it. */
import { fileUrl } from "./page";
import { text } from "./texts";
import { element } from "./ui/dom";
import { banner } from "./ui/messages";

let script: HTMLScriptElement | undefined;

function load(): void {
  if (script) return;
  script = element("script");
  script.src = fileUrl("later").href;
  script.onerror = () => {
    script = undefined;
    banner("load-failed", text.loadFailed, { label: text.retry, run: () => location.reload() });
  };
  document.head.append(script);
}

export function loadLaterWhenNeeded(): void {
  const isAbout = (selector: string) => (event: Event) =>
    (event.target as Element).matches(selector) && load();
  addEventListener("opening", isAbout(":not(#help, #confirm)"), true);
  addEventListener("change", isAbout("#import-file"));
  addEventListener("game-over", load);
}
