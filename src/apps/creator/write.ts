import { isActorOfType, type Character } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { postNotice } from "../../play/notice.ts";
import { ABILITIES } from "../../rules/creature.ts";
import { abilitiesOf, itemsFor, type CharacterDraft } from "./draft.ts";
import type { Stock } from "./kits.ts";
import { PORTRAITS } from "./portraits.ts";

function looksOf({ name, portrait }: CharacterDraft): {
  name: string;
  texture: { src: string };
  lockRotation?: true;
} {
  // Our portraits would otherwise turn on their heads as the token moves.
  return {
    name,
    texture: { src: portrait.token },
    ...(PORTRAITS.includes(portrait) && { lockRotation: true }),
  };
}

async function announce(actor: Character, draft: CharacterDraft): Promise<void> {
  const scores = ABILITIES.map((key) => `${t(`Ability.${key}.short`)}\u00a0${draft.scores[key].value}`);
  await postNotice({
    actor,
    title: t("Creator.title"),
    icon: "fa-solid fa-user-plus",
    verdict: t("Creator.made", { profession: draft.profession.name, kit: t(`Creator.Kit.${draft.kit.id}`) }),
    text: scores.join(" · "),
  });
}

/** Makes it the player's own character, unless they have one. */
async function assign(actor: Character, player: User.Implementation | undefined): Promise<void> {
  if (player && !player.isGM && !player.character && !actor.isToken && !actor.pack)
    await player.update({ character: actor.id });
}

export async function createCharacter(
  draft: CharacterDraft,
  stock: Stock,
  player: User.Implementation | undefined,
): Promise<Character | null> {
  const actor: unknown = await Actor.create({
    name: draft.name,
    type: "character",
    img: draft.portrait.img,
    prototypeToken: looksOf(draft),
    system: { abilities: abilitiesOf(draft), coins: { gp: draft.kit.gp } },
    items: itemsFor(draft, stock),
    ...(player?.id && { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } }),
  });
  if (!isActorOfType(actor, "character")) return null;
  await assign(actor, player);
  await announce(actor, draft);
  return actor;
}

/** Writes the draft onto an existing blank character, keeping whatever it already has. */
export async function fillInCharacter(
  draft: CharacterDraft,
  stock: Stock,
  actor: Character,
): Promise<Character> {
  const looks = looksOf(draft);
  const placed = actor.getDependentTokens({ linked: true });
  await actor.update({
    name: draft.name,
    img: draft.portrait.img,
    ...(!actor.isToken && { prototypeToken: looks }),
    system: { abilities: abilitiesOf(draft), coins: { gp: actor.system._source.coins.gp + draft.kit.gp } },
  });
  for (const token of placed) await token.update(looks);
  await announce(actor, draft);
  await actor.createEmbeddedDocuments("Item", itemsFor(draft, stock));
  await assign(actor, game.user);
  return actor;
}
