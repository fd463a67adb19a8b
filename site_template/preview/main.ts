/** Added to each page by `wordworks serve`, and never published: reloads after a build, and shows a failed one. */

const MILLISECONDS_BETWEEN_CHECKS = 300;
const script = document.currentScript as HTMLScriptElement;

// Styled from here, because the page's Content-Security-Policy allows no further style sheet.
const notice = document.createElement("dialog");
notice.id = "build-error";
notice.setAttribute("aria-label", "The build failed");
notice.style.cssText =
  "all:revert;max-width:min(90vw,60rem);padding:20px;border:2px solid #f87171;border-radius:12px;direction:ltr;" +
  "background:#1c1917;color:#fafaf9;font:15px/1.5 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere";

let shown: string | null = null;

function show(error: string | null): void {
  if (error === shown) return;
  shown = error;
  notice.close();
  if (error === null) return;
  notice.textContent = `The build failed\n\n${error}\n\nBehind this is the last good build. Esc hides this message.`;
  document.body.append(notice);
  notice.showModal();
}

async function check(): Promise<void> {
  const response = await fetch(new URL("state.json", script.src));
  const { build, error }: { build: string; error: string | null } = await response.json();
  if (build === script.dataset.build) show(error);
  else location.reload();
}

// A check fails while the server is stopped. The page then reloads once it is back.
setInterval(() => document.hidden || check().catch(() => {}), MILLISECONDS_BETWEEN_CHECKS);

export {};
