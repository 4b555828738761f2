import { Glossary } from "../phrases.ts";

export const BODY_PART =
  "bite|claw|hug|tail|sting|gore|horn|beak|kick|butt|trample|talon|hoof|hooves|fist|tusk|tongue|fang|slam|constrict";

const MISSILE = "(?:cross|long|short)?bow|sling|dart|javelin|arrow|boulder|pistol|musket|rifle";
const WEAPON = new RegExp(
  `(?:weapon|sword|axe|hammer|mace|spear|staff|blade|pick|\\b(?:${MISSILE}|dagger|knife|club|cudgel|flail|` +
    "halberd|pole ?arm|pike|lance|scimitar|rapier|sabre|saber|cutlass|trident|whip|morning ?star|scythe|sickle|maul|glaive))s?\\b",
  "i",
);
const RANGED = new RegExp(`missile fire|\\b(?:ranged|far|hurled|thrown|(?:${MISSILE})s?)\\b`, "i");

/** A weapon deals damage even where no dice are printed. A gaze or a touch may not. */
export const isWeapon = (name: string | null): boolean => WEAPON.test(name ?? "");
export const isBodyPart = (name: string | null): boolean => new RegExp(BODY_PART, "i").test(name ?? "");
export const areAlike = (one: string | null, other: string | null): boolean =>
  [isWeapon, isBodyPart].some((is) => is(one) && is(other));
export const isRanged = (text: string): boolean => RANGED.test(text);

const DAMAGE_TYPES = new Glossary({
  fire: "fire, flame*, heat, magma",
  cold: "cold, frost",
  acid: "acid",
  lightning: "lightning, shock",
  piercing: `*bite*, fang*, sting*, beak*, horn*, gore, tusk*, spike*, spine*, mandible*, proboscis, antler*,
    *spear*, *bow*, dagger*, knife, dart*, javelin*, arrow*, pike*, lance*, rapier*, trident*, pick*, fork`,
  slashing:
    "claw*, talon*, rake, *sword*, *axe*, blade*, scimitar*, sabre, saber, cutlass, halberd*, glaive, scythe, sickle, whip",
  bludgeoning: `fist*, slam*, punch*, blow*, kick*, hoof, hooves, butt, ram, trample, stomp, crush, tail, tentacle*, pincer*, hug,
    constrict*, *club*, cudgel, mace*, *hammer*, maul, flail*, *staff, sling, rock*, boulder*, stone*`,
});

/** Blank where the name doesn't tell. */
export const damageTypeOf = (name: string | null): string => DAMAGE_TYPES.firstIn(name ?? "") ?? "";
