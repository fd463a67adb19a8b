import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/core/setup.ts"],
    testTimeout: 60_000,
    coverage: {
      // Everything that is pure. What touches the page is played in a real browser instead.
      include: [
        "site_template/core/{alphabet,calendar,clues,dictionary,language,random,repeats,rules,statistics,status,texts,typing}.ts",
        "site_template/core/saving/{backup,draft,format,log,merge,play,session,settings,store}.ts",
        "site_template/kinds/*/{rules,routes,lexicon,wording,coach,candidates,challenge,insight,editor,catalogue,hints,meaning}.ts",
        "site_template/kinds/*/*/{list,link,revision,hand-in,reading,tally}.ts",
      ],
      reporter: [["text", { skipFull: true }]],
      thresholds: { branches: 97, lines: 99, "site_template/kinds/*/rules.ts": { branches: 100 } },
    },
  },
});
