import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { packedUuid } from "../../packed.ts";
import { RULESET_IDS } from "../../rules/rulesets/ruleset.ts";
import { currentRulesetId } from "../../settings.ts";
import { openBestiary } from "../bestiary/open.ts";
import { isSecondClick } from "../common/input.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { showSheet } from "../common/show-sheet.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { openCreator } from "../creator/open.ts";
import { openDelve } from "./delve.ts";

const RULES_JOURNAL = packedUuid("rules/rules", "JournalEntry");

async function openRules(): Promise<void> {
  const journal = await fromUuid(RULES_JOURNAL);
  if (journal instanceof JournalEntry) await showSheet(journal);
  else warn("Welcome.missing", { uuid: RULES_JOURNAL });
}

const STEPS = [
  { id: "rules", icon: "book-open", run: openRules },
  { id: "delve", icon: "dungeon", run: openDelve },
  { id: "character", icon: "user-plus", run: openCreator },
  { id: "bestiary", icon: "dragon", run: openBestiary },
];

/** The card can be in the log, a pop-out and the window at once. */
const panels = new Set<HTMLElement>();

function showRuleset(panel: HTMLElement): void {
  const current = currentRulesetId();
  for (const button of panel.querySelectorAll<HTMLElement>("[data-ruleset]"))
    button.ariaPressed = String(button.dataset.ruleset === current);
  panel.querySelector("[aria-live]")?.replaceChildren(t(`Welcome.Ruleset.${current}`));
}

for (const hook of ["createSetting", "updateSetting"] as const) {
  Hooks.on(hook, () => panels.forEach(showRuleset));
}

async function press(button: HTMLElement): Promise<void> {
  const { ruleset, step } = button.dataset;
  button.ariaBusy = "true";
  try {
    if (ruleset) await game.settings.set(SYSTEM_ID, "ruleset", ruleset);
    await STEPS.find(({ id }) => id === step)?.run();
  } finally {
    button.ariaBusy = null;
  }
}

export async function drawWelcome(): Promise<HTMLElement> {
  await loadWindowStyles("welcome");
  const panel = document.createElement("div");
  panel.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("welcome/panel"), {
    rulesets: RULESET_IDS.map((id) => ({ id, label: t(`Ruleset.${id}`) })),
    steps: STEPS.map(({ id, icon }) => ({
      id,
      icon,
      label: t(`Welcome.Step.${id}.label`),
      hint: t(`Welcome.Step.${id}.hint`),
    })),
  });
  for (const button of panel.querySelectorAll("button")) {
    const key = `welcome ${button.dataset.ruleset ?? button.dataset.step}`;
    button.addEventListener("click", (event) => {
      if (!isSecondClick(event)) void once(key, () => press(button));
    });
  }
  panel.addEventListener("keydown", ignoreHeldEnter);
  panels.add(panel);
  showRuleset(panel);
  return panel;
}
