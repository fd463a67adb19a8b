import { element } from "./dom";

const DOWNLOAD_MS = 60_000;

export function download(name: string, content: string, type: string): void {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
