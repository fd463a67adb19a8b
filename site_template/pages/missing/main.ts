/** The site may live under any sub-path: its home is the nearest folder above that holds its worker. */
async function findHome(): Promise<string | undefined> {
  for (let folder = new URL("./", location.href); ; folder = new URL("../", folder)) {
    const response = await fetch(new URL("sw.js", folder), { method: "HEAD" }).catch(() => undefined);
    if (response?.ok) return folder.href;
    if (folder.pathname === "/") return undefined;
  }
}

void findHome().then((home) => home && document.querySelector("a")?.setAttribute("href", home));
