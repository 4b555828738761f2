import { type Portrait, portrait } from "../constants.ts";

/** Each picture, and the creatures that it is good for. */
const KINDS: [Portrait, string][] = [
  [portrait("spiked-dragon-head"), "dragon drake wyrm"],
  [portrait("wyvern"), "wyvern"],
  [portrait("hydra"), "hydra"],
  [portrait("skeleton"), "skeleton"],
  [portrait("shambling-zombie"), "zombie corpse"],
  [portrait("fanged-skull"), "ghoul ghast"],
  [portrait("crowned-skull"), "wight"],
  [portrait("spectre"), "wraith spectre specter ghost banshee phantom spirit"],
  [portrait("shadow-follower"), "shadow shade"],
  [portrait("mummy-head"), "mummy"],
  [portrait("vampire-dracula"), "vampire"],
  [portrait("skull-staff"), "lich necromancer"],
  [portrait("werewolf"), "werewolf lycanthrope"],
  [portrait("goblin-head"), "goblin hobgoblin bugbear gremlin kobold"],
  [portrait("orc-head"), "orc"],
  [portrait("hyena-head"), "gnoll hyena"],
  [portrait("ogre"), "ogre"],
  [portrait("troll"), "troll"],
  [portrait("cyclops"), "cyclops"],
  [portrait("giant"), "giant ettin titan"],
  [portrait("minotaur"), "minotaur"],
  [portrait("centaur"), "centaur"],
  [portrait("medusa-head"), "medusa"],
  [portrait("harpy"), "harpy"],
  [portrait("gargoyle"), "gargoyle"],
  [portrait("golem-head"), "golem statue construct"],
  [portrait("daemon-skull"), "demon devil fiend"],
  [portrait("imp"), "imp"],
  [portrait("angel-wings"), "angel"],
  [portrait("djinn"), "elemental djinni efreeti genie"],
  [portrait("witch-face"), "hag witch"],
  [portrait("fairy-wings"), "pixie sprite fairy nixie dryad nymph"],
  [portrait("evil-tree"), "treant tree"],
  [portrait("mushroom-gills"), "fungus mushroom mold mould shrieker"],
  [portrait("slime"), "ooze slime jelly pudding cube"],
  [portrait("mimic-chest"), "mimic"],
  [portrait("greek-sphinx"), "sphinx"],
  [portrait("griffin-symbol"), "griffon griffin hippogriff"],
  [portrait("unicorn"), "unicorn"],
  [portrait("horned-reptile"), "basilisk lizard gecko salamander newt"],
  [portrait("lizardman"), "lizardman lizardfolk troglodyte"],
  [portrait("croc-jaws"), "crocodile alligator"],
  [portrait("snake"), "snake serpent viper python cobra naga"],
  [portrait("frog"), "toad frog"],
  [portrait("hanging-spider"), "spider"],
  [portrait("scorpion"), "scorpion"],
  [portrait("centipede"), "centipede crawler"],
  [portrait("scarab-beetle"), "beetle"],
  [portrait("ant"), "ant termite"],
  [portrait("bee"), "bee wasp"],
  [portrait("amber-mosquito"), "stirge mosquito fly"],
  [portrait("leeching-worm"), "worm leech slug grub"],
  [portrait("crab"), "crab"],
  [portrait("octopus"), "octopus squid kraken"],
  [portrait("shark-jaws"), "shark"],
  [portrait("piranha"), "fish eel pike piranha"],
  [portrait("rat"), "rat wererat mouse weasel"],
  [portrait("evil-bat"), "bat"],
  [portrait("wolf-head"), "wolf dog hound hellhound worg jackal"],
  [portrait("bear-head"), "bear werebear owlbear"],
  [portrait("lion"), "lion tiger panther cat manticore chimera"],
  [portrait("boar"), "boar wereboar swine"],
  [portrait("gorilla"), "ape baboon gorilla yeti"],
  [portrait("pegasus"), "pegasus"],
  [portrait("horseshoe"), "horse mule pony"],
  [portrait("bull"), "bull ox gorgon"],
  [portrait("mammoth"), "elephant mammoth mastodon"],
  [portrait("eagle-head"), "hawk eagle roc bird raven vulture owl cockatrice"],
  [portrait("dwarf-face"), "dwarf gnome"],
  [portrait("woman-elf-face"), "elf"],
];

const CALLINGS: [Portrait, string][] = [
  [portrait("bandit"), "bandit brigand thief thug assassin pirate"],
  [portrait("warlock-hood"), "cultist acolyte priest cleric druid"],
  [portrait("wizard-face"), "mage wizard sorcerer apprentice"],
  [portrait("visored-helm"), "knight guard soldier warrior fighter veteran captain berserker warden man"],
];

const BY_WORD = new Map(
  [...KINDS, ...CALLINGS].flatMap(([picture, words]) => words.split(" ").map((word) => [word, picture])),
);
/** Words that say little beside another: a Giant Rat is a rat, and a Goblin Guard a goblin. */
const VAGUE = new Set(["giant", ...CALLINGS.flatMap(([, words]) => words.split(" "))]);

export const isCreatureWord = (word: string): boolean => BY_WORD.has(word.toLowerCase());

export function pictureFor(name: string | null): Portrait | null {
  const parts = (name ?? "")
    .toLowerCase()
    .replace("lizard man", "lizardman")
    .split(/,| of /);
  // The noun ends the first part: "Spider, Crab" and "Crab Spider" are both spiders.
  const words = parts.flatMap((part) => part.split(/[^\p{L}]+/u).reverse()).filter(isCreatureWord);
  return BY_WORD.get(words.find((word) => !VAGUE.has(word)) ?? words[0] ?? "") ?? null;
}
