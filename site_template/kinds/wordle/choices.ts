/** The player's choices for the next game, and the dropdowns that show them. */

import * as v from "valibot";
import { page } from "../../core/page";
import { Setting } from "../../core/saving/settings";
import { onChangeElsewhere, store } from "../../core/saving/site-store";
import { say } from "../../core/texts";
import { all, onClick } from "../../core/ui/dom";
import { toast } from "../../core/ui/messages";
import { DIFFICULTIES, LIMITS, type Puzzle } from "./rules";
import { text } from "./texts";
import { DARK_THEMES, theme } from "./themes";
import { themeName } from "./wording";
import { hasTheme, offered } from "./words";

function choice<const T extends string | number>(
  name: string,
  options: readonly T[],
  fallback: T,
): Setting<T> {
  return new Setting(store, `${page.game?.id}:${name}`, v.picklist(options), fallback);
}

const lastDarkTheme = choice("dark-theme", DARK_THEMES, "classic");

export const choices = {
  length: choice("length", offered.lengths, offered.length),
  limit: choice("limit", LIMITS, 6),
  difficulty: choice("difficulty", DIFFICULTIES, "normal"),
  answers: choice("answers", ["any", ...Object.keys(offered.themes)], "any"),
  theme,
};

/** Undefined when no theme is chosen, or the chosen length does not have it. */
export function chosenAnswerTheme(): string | undefined {
  const chosen = choices.answers.get();
  return hasTheme(chosen, choices.length.get()) ? chosen : undefined;
}

export function withDifficulty(puzzle: Puzzle): Puzzle {
  const difficulty = choices.difficulty.get();
  return { ...puzzle, difficulty: difficulty === "normal" ? undefined : difficulty };
}

function show(): void {
  for (const [name, setting] of Object.entries(choices)) {
    const value = name === "answers" ? (chosenAnswerTheme() ?? "any") : String(setting.get());
    for (const select of all<HTMLSelectElement>(`select[name="${name}"]`)) select.value = value;
  }
  for (const option of all<HTMLOptionElement>('select[name="answers"] option:not([value="any"])')) {
    option.disabled = !hasTheme(option.value, choices.length.get());
  }
  theme.apply();
  for (const button of all("#light-dark"))
    button.title = theme.get() === "light" ? text.toDark : text.toLight;
}

export function startChoices(onChange: (name: string) => void): void {
  const changed = (name: string): void => {
    const current = theme.get();
    if (current !== "light") lastDarkTheme.set(current);
    show();
    onChange(name);
  };
  const follow = ({ target: select }: Event): void => {
    if (!(select instanceof HTMLSelectElement && Object.hasOwn(choices, select.name))) return;
    const setting = choices[select.name as keyof typeof choices] as { set(value: string | number): void };
    const before = chosenAnswerTheme();
    setting.set(Number(select.value) || select.value);
    if (select.name === "length" && before && !chosenAnswerTheme()) {
      toast(say(text.thinTheme, { theme: themeName(before) }));
    }
    changed(select.name);
  };
  // Before the dialog's own listeners, which read the new choice.
  addEventListener("change", follow, true);
  addEventListener("opening", show, true);
  onClick("#light-dark", () => {
    theme.set(theme.get() === "light" ? lastDarkTheme.get() : "light");
    changed("theme");
  });
  onChangeElsewhere(show);
  show();
}
