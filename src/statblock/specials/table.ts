import type { Condition } from "../../rules/condition-table.ts";
import { amountIn, phrases } from "../phrases.ts";
import {
  bareDiceIn,
  damageIn,
  dicePerLevel,
  DRAIN_OF_SCORE,
  ELEMENTS,
  levelsLost,
  LOSS_OF_SCORE,
  scoreLost,
  typeDealtIn,
} from "./facts.ts";
import type { StoredEffect } from "./stored-power.ts";

/** What a special is made from. */
export interface Printed {
  /** Every word that tells of it. */
  text: string;
  /** The dice beside it in the attack line, as in "breath (3d6)". */
  dice: string;
  level: number;
  /** 5e prints all the dice that there are, so none are made up for it. */
  isComplete: boolean;
}

/** One row of the table. `words` and `prose` are written as `phrases.ts` says. */
export interface Special {
  name: string;
  /** Enough in an attack line, a heading or a list of specials. */
  words: string;
  /** Needed in running text, where a mere mention proves nothing. */
  prose: string;
  /** When it happens, if the text doesn't say. */
  on: "hit" | "use" | "turnStart";
  /** The attacks that are likeliest to carry it, best first. */
  carriers?: string[];
  against?: string;
  /** Otherwise there is a save only where the text prints one. */
  alwaysSaves?: true;
  effects(printed: Printed): StoredEffect[];
}

const MAX_HP_PER_LEVEL_DRAINED = 5;

const DEATH = phrases("die, dies, death, deadly, fatal, lethal, slain, killed");
const SICKENS = phrases("stench, stink*, odor/odour, nausea*, or suffer*/take* (a) # penalty/to/on");
const HALF = phrases("half, halves");
const FOR_GOOD = phrases("permanent*");
const HP_REGAINED = phrases("# hp/hit/point*, regenerat* #");
/** A victim ends up so: "save or be charmed", "is knocked asleep", "has the Charmed condition". */
const BECOMES = (state: string): string =>
  `be/been/is/are/become*/becoming/fall*/left/rendered/struck (also/then/*ly) ${state},
  save*/saving/dc/check … or/and ${state}, ${state} (for) # round*/rds/turn*/minute*/hour*/day*,
  ${state} for (the) duration,
  target/creature/it … has the ${state}, target/creature/it … has the … and ${state} conditions`;

const byLevel = (level: number): string => `${Math.max(1, Math.ceil(level / 2))}d6`;

const sets = (condition: Condition, until: "fight" | "rest" | "cured") => (): StoredEffect[] => [
  { kind: "condition", condition, until },
];

export function blastDice({ text, dice, level, isComplete }: Printed): string | undefined {
  const dealt = damageIn(text).once ?? (isComplete ? undefined : bareDiceIn(text));
  return dicePerLevel(text, level) ?? (dice || dealt);
}

function blast(printed: Printed): StoredEffect[] {
  const { text, level } = printed;
  const formula = blastDice(printed) ?? byLevel(level);
  const type = typeDealtIn(text) ?? ELEMENTS.firstIn(text);
  return [{ kind: "damage", formula, ...(type && { type }), onSave: "half" }];
}

export const SPECIALS = {
  breath: {
    name: "Breath",
    words:
      "breath, breathes/breathe/breathing fire/flame*/frost/cold/acid/lightning/steam/gas/poison*, spits fire/lightning",
    prose: `breath weapon/attack, exhale* … cone/line/cloud, breath … damage,
      breathe/breathes/breathing (out/forth) fire/flame*/frost/cold/acid/lightning/steam,
      breathe/breathes (out) a/an (_) (_) gas/vapor/vapour,
      breathe*/spit/spits/spew*/belch* … cone/line/cloud/gout/jet/blast of, breathe*/spit/spits/spew* … in a cone/line/cloud`,
    on: "use",
    alwaysSaves: true,
    against: "blast",
    effects: blast,
  },
  blast: {
    name: "Blast",
    words: "*blast, fireball",
    prose: `cone/line/radius/cube/sphere/emanation/cylinder … # (point*) (of) (_) damage,
      all/each/every/everyone/creatures/enemies (creature*) within/in … # (point*) (of) (_) damage,
      # (_) damage to all/everyone/anyone/enemies/creatures … within/in/near*, dc # dex or # damage, sav* … for (one) half,
      anyone/victim*/those … sav* … (only) half damage, failure # (_) damage, # (_) damage on a failed save`,
    on: "use",
    alwaysSaves: true,
    against: "blast",
    effects: blast,
  },
  stone: {
    name: "Petrification",
    words: "petrif*, turn* … to/into stone, flesh to stone",
    prose: `turn* … to/into (solid) stone, petrifies, petrifying, can/will/to petrify, cause*/causing petrifi*/petrifaction, ${BECOMES("petrified")}`,
    on: "hit",
    alwaysSaves: true,
    against: "petrification",
    effects: sets("petrified", "cured"),
  },
  paralysis: {
    name: "Paralysis",
    words: "paraly*, hold person/monster",
    prose: `paralyzes/paralyses/paralyzing/paralysing/paralytic, can/will/to/may paralyze/paralyse,
      cause*/causing/inflict*/induce*/suffer* (_) paralysis/paralyzation/paralysation, vs/versus/against paralysis … or (be/become) held/helpless/frozen/immobil*,
      touch/gaze/bite acts/works/functions as/like (a/the) (spell) hold person/monster,
       ${BECOMES("paralyzed/paralysed")}`,
    on: "hit",
    alwaysSaves: true,
    against: "paralysis",
    effects: sets("paralyzed", "fight"),
  },
  sleep: {
    name: "Sleep",
    words: "sleep, slumber, unconsciousness",
    prose: `put*/send* … to sleep, cast* … sleep, falls/knocked/choked/rendered unconscious,
       sav*/dc … or (_) asleep/sleep/unconscious, fall* into … sleep/slumber, cause*/induce* sleep, sleep (inducing) gas, victim*/target* will sleep,
      save/dc/failure … falls/fall asleep/unconscious, has the unconscious condition`,
    on: "use",
    alwaysSaves: true,
    against: "sleep",
    effects: sets("asleep", "fight"),
  },
  charm: {
    name: "Charm",
    words: "charm, charms, charming, beguil*, dominate, enslave",
    prose: `can/may/will/to charm, charm creatures, charm person … at/per will/day, cast* … charm, charms … victim*/target*/creature*, ${BECOMES("charmed")}`,
    on: "use",
    alwaysSaves: true,
    against: "charm",
    effects: sets("charmed", "fight"),
  },
  fear: {
    name: "Fear",
    words: "fear, frightful, frighten*, terrify*, horrify*",
    prose: `sav*/dc … or (_) flee/run/panic, sav*/must … flee*/run in fear/terror/panic, cause*/causing/inspire*/instill*/radiate* fear, aura of fear, fear gas,
      must save vs/versus/against fear, cause* … to flee in fear/terror/panic, paraly*/overcome/stricken with/by/in fear/terror,
      affected/afflicted with fear/terror,
       ${BECOMES("frightened")}`,
    on: "use",
    alwaysSaves: true,
    against: "fear",
    effects: sets("frightened", "fight"),
  },
  blindness: {
    name: "Blindness",
    words: "blind, blinds, blinding, blindness",
    prose: `cause*/causing (permanent/temporary) blindness, can/will/to/may blind, blinds, go/goes/struck/rendered blind, ${BECOMES("blinded")}`,
    on: "hit",
    carriers: ["spit*, spray*"],
    alwaysSaves: true,
    against: "blindness",
    effects: sets("blind", "fight"),
  },
  disease: {
    name: "Disease",
    words: "disease*, mummy rot, fever",
    prose: `contract*/cause*/causing/carry/carries/transmit*/inflict*/infect* … disease/rot/fever/plague,
      chance of disease, cursed with (_) rot, against disease, ${BECOMES("diseased/infected")}`,
    on: "hit",
    carriers: ["bite*"],
    alwaysSaves: true,
    against: "disease",
    effects: sets("diseased", "cured"),
  },
  poison: {
    name: "Poison",
    words: "poison*, venom*, toxin*",
    prose: `poisonous/venomous/poisoned/poison (_) bite*/sting*/fang*/tail/barb*/spine*/claw*/touch/tentacle*/gas/cloud/spit,
      bite*/sting*/fang*/spine*/barb* … poisonous/venomous/venom, inject*/deliver* … poison/venom/toxin,
      or die … poison/venom, poison/venom … or die, poison/venom renders/causes/kills,
      sav*/vs/versus/against … poison … or (be) die/take/suffer/killed/slain/perish, lethal/deadly/fatal poison/venom,
      poison failure indicates/means death, vs/versus/against poison … to avoid (_) death,
      die/dies … unless … vs/versus/against poison,
      save/saving … # poison damage, ${BECOMES("poisoned")}`,
    on: "hit",
    carriers: ["sting*, tail", "bite*, fang*"],
    alwaysSaves: true,
    against: "poison",
    effects({ text, level, isComplete }) {
      const { once, eachRound } = damageIn(text);
      const poisoned = sets("poisoned", "rest")();
      const kills = DEATH.test(text);
      const formula =
        isComplete || (!kills && SICKENS.test(text))
          ? (once ?? eachRound)
          : (!kills && (once ?? eachRound)) || byLevel(level);
      if (!formula) return poisoned;
      const onSave = HALF.test(text) && formula === once ? { onSave: "half" as const } : {};
      return [{ kind: "damage", formula, type: "poison", ...onSave }, ...poisoned];
    },
  },
  drain: {
    name: "Energy drain",
    words: "drain, energy/level/life drain*, drain* … level*",
    prose: `energy/level drain*, drain* … level/levels/lvl, drain* (life) energy, lose/loses # (life) (energy/experience) level*,
      hit point maximum (is) reduced/decreases by, reduce* … hit point maximum by`,
    on: "hit",
    carriers: ["touch"],
    against: "drain",
    effects: ({ text }) => [
      {
        kind: "drain",
        what: "maxHp",
        formula: String(MAX_HP_PER_LEVEL_DRAINED * levelsLost(text)),
        until: "cured",
      },
    ],
  },
  scoreDrain: {
    name: "Drain",
    words: DRAIN_OF_SCORE,
    prose: `${LOSS_OF_SCORE}, ${DRAIN_OF_SCORE}`,
    on: "hit",
    carriers: ["touch"],
    against: "drain",
    effects: ({ text }) => [
      { kind: "drain", ...scoreLost(text), until: FOR_GOOD.test(text) ? "cured" : "rest" },
    ],
  },
  grab: {
    name: "Grab",
    words: `grab, grabs, grapple*, hug, hugs, constrict*, squeeze, swallow*, engulf*, attach, latch*, hold, entangle*,
      enfold*, envelop*, smother*,
      blood drain*/suck*, drain*/suck* blood`,
    prose: `hug/hugs/constricts/engulfs, constrict victim*/target*/prey/opponent*, can/will/may/to/they constrict/engulf/enfold/envelop/grapple/swallow,
      swallow* … whole, drain*/suck* (the) (victim's/target's/its/their) blood, attaches/latches (itself) to/on/onto,
      grabs/wraps/wrap/coils/entangles/enfolds/envelops … victim*/target/prey/opponent/foe/foes/neck*, has/have grabbed, grabs the/a creature/character,
      lock*/clamp* its/their jaws, begin* to strangle, strangl* its/their victim*,
      constrict for #, swallowed victim*/target*/creature*/prey take*/suffer*, is/are held attached/fast,
      caught/held in its/their (_) grip/grasp/coils,
       ${BECOMES("grappled/grabbed/swallowed/engulfed/entangled/tangled/enfolded/enveloped")}`,
    on: "hit",
    carriers: ["tentacle*, tongue", "bite*, beak"],
    against: "grapple",
    effects({ text, dice }) {
      const { once, eachRound } = damageIn(text);
      // A plain number there is what it takes to break free.
      const formula = once?.includes("d") ? once : eachRound ? "" : dice;
      const held: StoredEffect = { kind: "condition", condition: "grappled" };
      return formula ? [held, { kind: "damage", formula }] : [held];
    },
  },
  regeneration: {
    name: "Regeneration",
    words: "regenerat*",
    prose: `regenerate, regenerates, power*/ability of/to regenerat*,
      regain*/heal*/recover*/regenerat* # hp/hit/point* … each/every/per/start … round/turn*`,
    on: "turnStart",
    effects: ({ text, level }) => [
      { kind: "heal", formula: amountIn(text, HP_REGAINED) ?? String(Math.max(1, Math.ceil(level / 2))) },
    ],
  },
} satisfies Record<string, Special>;

export type SpecialKey = keyof typeof SPECIALS;
export const SPECIAL_KEYS = Object.keys(SPECIALS).filter((key): key is SpecialKey => key in SPECIALS);
export const specialOf = (key: SpecialKey): Special => SPECIALS[key];
