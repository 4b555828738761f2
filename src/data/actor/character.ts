import { baseAttack, characterHp } from "../../rules/classes.ts";
import { sum } from "../../rules/dice.ts";
import { itemsOfType } from "../guards.ts";
import { group, optionalGroup, text, toggle, whole } from "../fields.ts";
import { creatureSchema, type CreatureDerived } from "./creature-schema.ts";
import { prepareCreature, prepareForEffects, startFromStored, type ByRules } from "./prepare-creature.ts";

const score = () => whole(10, 1, 30);

const schema = () => ({
  ...creatureSchema(),
  abilities: group({ str: score(), dex: score(), con: score(), int: score(), wis: score(), cha: score() }),
  xp: whole(0, 0, 99_999_999),
  /** Lunch heals once between one night's rest and the next. */
  hadLunch: toggle(),
  /** Null for anyone who was never hired. */
  hireling: optionalGroup({
    /** An actor's id. Blank once they have left. */
    employer: text(),
    /** In silver pieces a day. */
    wage: whole(0, 0, 9999),
    /** The world's time up to which they have been paid. */
    paidUntil: whole(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    /** How many paydays have gone by since then. */
    missed: whole(0, 0, 9999),
  }),
});
type Schema = ReturnType<typeof schema>;

function byClasses(actor: Actor.Implementation): ByRules & { level: number } {
  const classes = itemsOfType(actor, "class").map(({ name, system }) => {
    const { level, hpBase, hpPerLevel, attackPerLevel } = system;
    return { name, level, hpBase, hpPerLevel, attackPerLevel };
  });
  const level = sum(classes.map((each) => each.level));
  return { level, hp: characterHp(classes), baseAttack: baseAttack(classes) };
}

export class CharacterModel extends foundry.abstract.TypeDataModel<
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
    const byRules = byClasses(this.parent);
    this.level = byRules.level;
    prepareForEffects(this.parent, byRules);
  }

  override prepareDerivedData(): void {
    prepareCreature(this.parent, byClasses(this.parent));
  }
}
