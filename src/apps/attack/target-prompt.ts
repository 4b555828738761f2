import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { isActorOfType, isPile, type Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import type { Target } from "../../play/attack/targets.ts";
import { figureOf } from "../../play/card/figures.ts";
import { BASE_DODGE, defaultMonsterArmor, USUAL_DEFENSES, type Protection } from "../../rules/defense.ts";
import type { Situation } from "../../rules/rulesets/ruleset.ts";
import { currentRuleset } from "../../settings.ts";
import { Dialog } from "../common/dialog.ts";

const FIRST_OFFERED = 2;

interface Answer {
  target: Target;
  situation: Situation;
}

function describedTarget(defense: number, dodge: number): Protection {
  const { coverage, dr } = defaultMonsterArmor(defense, "medium");
  const armor = [
    { name: t("OwnArmor"), dr, drVersus: [], coverage: { front: [], rear: [], factor: coverage } },
  ];
  return {
    defense,
    dodge,
    armor,
    size: "medium",
    naturalDr: 0,
    drVersus: [],
    weaknesses: [],
    conditions: new Set(),
  };
}

function readAnswer(form: FormData): Answer {
  const character: unknown = game.actors.contents.find(({ id }) => id === form.get("character"));
  const dodge = Math.round(Number(form.get("dodge"))) || BASE_DODGE;
  return {
    target: isActorOfType(character, "character")
      ? figureOf(character)
      : describedTarget(Number(form.get("defense")), dodge),
    situation: { bonus: form.has("bonus"), penalty: form.has("penalty") },
  };
}

/** With nothing targeted, the user picks a Defense; a GM playing without a map may pick a character. Null when cancelled. */
export async function askForTarget(attacker: Creature, situation: Situation): Promise<Answer | null> {
  const characters = game.actors.filter(
    (actor) => game.user.isGM && actor.type === "character" && actor.id !== attacker.id && !isPile(actor),
  );
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("assign/target-prompt"), {
    defenses: USUAL_DEFENSES.map((value) => ({
      value,
      label: t(`Attack.Prompt.defense${value}`),
      usual: value === FIRST_OFFERED,
    })),
    dodge: currentRuleset().activeDefense && BASE_DODGE,
    characters: characters.map(({ id, name }) => ({ id, name })),
    situation,
  });
  let answer: Answer | null = null;
  const roll = (_event: Event, { form }: HTMLButtonElement): void => {
    answer = form && readAnswer(new FormData(form));
  };
  await Dialog.wait({
    classes: [SYSTEM_ID, "pen-target-prompt"],
    window: { title: t("Attack.Prompt.title") },
    position: { width: 440 },
    content,
    buttons: [
      {
        action: "roll",
        label: t("Attack.Prompt.roll"),
        icon: "fa-solid fa-dice",
        default: true,
        callback: roll,
      },
    ],
  });
  return answer;
}
