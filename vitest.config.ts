import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/rules/*.test.ts"],
    setupFiles: ["tests/rules/setup.ts"],
    testTimeout: 60_000,
    coverage: {
      // Everything that is pure. What touches the page is played in a real browser instead.
      include: [
        "site_template/core/{calendar,clues,dictionary,letters,numbers,random,repeats,rules,statistics,status}.ts",
        "site_template/core/saving/{backup,format,log,play,session,settings,store}.ts",
        "site_template/games/*/{rules,routes,lexicon,wording,coach,candidates,challenge,insight,editor,catalogue,hints,meaning}.ts",
      ],
      reporter: [["text", { skipFull: true }]],
      thresholds: { branches: 97, lines: 99, "site_template/games/*/rules.ts": { branches: 100 } },
    },
  },
});
