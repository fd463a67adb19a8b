/** The page's side of working offline: the service worker, the offer to update and the install button. */
import { page, siteUrl } from "../page";
import { text } from "../texts";
import { all, onClick } from "../ui/dom";
import { banner } from "../ui/messages";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export function startInstallButton(): void {
  let offer: InstallPrompt | undefined;
  const keep = (event?: InstallPrompt): void => {
    offer = event;
    for (const button of all("#install")) button.hidden = !event;
  };
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    keep(event as InstallPrompt);
  });
  // In a game, the button arrives with the dialogs.
  addEventListener("opening", () => keep(offer), true);
  addEventListener("appinstalled", () => keep());
  onClick("#install", () => {
    void offer?.prompt();
    keep();
  });
}

/** Call once the page is playable: this starts the download of the site, or in a large one, of this game. */
export async function goOffline(): Promise<void> {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  // Without HTTPS, or where storage is blocked, the site still plays online.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const workers = navigator.serviceWorker;
  let accepted = false;

  const offerUpdate = (): void =>
    banner("update", text.update, {
      label: text.updateAction,
      run: () => {
        accepted = true;
        if (registration.waiting) registration.waiting.postMessage("activate");
        else location.reload();
      },
    });
  const watch = (worker: ServiceWorker | null): void => {
    const check = (): void => {
      if (worker?.state === "installed" && registration.active && !page.nightly) offerUpdate();
      if (worker?.state === "activated" && accepted) location.reload();
    };
    worker?.addEventListener("statechange", check);
    worker?.postMessage(new URL(`${page.game?.path}/`, siteUrl).href);
    check();
  };

  watch(registration.active);
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed app can stay open for weeks without a navigation.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && workers.controller) registration.update().catch(() => {});
  });
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.register(new URL("sw.js", siteUrl), { updateViaCache: "none" });
}
