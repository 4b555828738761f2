import { DUNGEON_ROLES, ENVIRONMENTS, THREATS, WEAKNESS_KINDS } from "../../rules/checklist.ts";
import { FULL_COVERAGE } from "../../rules/coverage.ts";
import { monsterHp } from "../../rules/creature.ts";
import { term, total } from "../../rules/explained.ts";
import { isPlainSum } from "../../rules/formula.ts";
import { hpPerLevel } from "../../settings.ts";
import { amount, checkedText, choice, group, list, optionalWhole, text, toggle, whole } from "../fields.ts";
import { creatureSchema, type CreatureDerived } from "./creature-schema.ts";
import { prepareCreature, prepareForEffects, startFromStored, type ByRules } from "./prepare-creature.ts";

const weakness = () =>
  group({
    kind: choice(WEAKNESS_KINDS),
    text: text(),
    /** What reveals it early, or else the party's easy way out. */
    clue: text(),
    multiplier: amount(1, 0, 10),
    tags: list(text()),
    circumstance: text(),
    stopsOthers: toggle(),
  });

const checklist = () => ({
  concept: text(),
  /** The choice that its abilities force. The rollable ones are items. */
  powers: text(),
  tactics: group({ motive: text(), role: text(), goal: text(), nerve: text(), movement: text() }),
  environment: group({ kinds: list(choice(ENVIRONMENTS)), text: text() }),
  weaknesses: list(weakness()),
  endings: text(),
  dungeon: group({ kinds: list(choice(DUNGEON_ROLES)), text: text() }),
  world: group({ life: text(), origins: list(text()), lead: text() }),
  threats: group({ kinds: list(choice(THREATS)), text: text() }),
  surprises: list(text()),
  rewards: text(),
});

const schema = () => ({
  ...creatureSchema(),
  level: whole(1, 0, 50),
  morale: whole(7, 2, 12),
  /** How many are met at once. */
  appearing: checkedText(isPlainSum, "must be a number or dice, such as 2d4"),
  /** Its ways of moving besides walking, each with its feet: "fly 60". */
  moves: list(text()),
  /** Its own Coverage Factor and DR. Blank takes them from its Defense. */
  armor: group({ coverage: optionalWhole(0, FULL_COVERAGE), dr: optionalWhole(0, 99) }),
  ...checklist(),
  /** The stat block that it was converted from. */
  sourceText: text(),
});
type Schema = ReturnType<typeof schema>;

function byLevel(level: number): ByRules {
  return { hp: total([term("level", monsterHp(level, hpPerLevel()))]), baseAttack: level };
}

export class MonsterModel extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation,
  {},
  CreatureDerived
> {
  static override defineSchema(): Schema {
    return schema();
  }

  override prepareBaseData(): void {
    startFromStored(this.parent);
    prepareForEffects(this.parent, byLevel(this.level));
  }

  override prepareDerivedData(): void {
    prepareCreature(this.parent, byLevel(this.level));
  }
}
