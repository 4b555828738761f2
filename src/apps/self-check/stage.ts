import { SYSTEM_ID } from "../../constants.ts";
import {
  isCard,
  isCreature,
  isRequest,
  itemsOfType,
  type Creature,
  type ItemOf,
  type ItemType,
} from "../../data/guards.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { figuresOf, type Figure } from "../../play/card/figures.ts";
import { storedFiguresOn } from "../../play/card/lines.ts";
import { present } from "./check.ts";
import { IDS } from "./ids.ts";

/** In the order that they are deleted. */
const ACTOR_IDS = [IDS.imported, IDS.foe, IDS.hero];

export const STAGE_HP = 500;

/** A linked character beside an unlinked monster, on a scene that nobody sees. */
export interface Stage {
  hero: Figure;
  foe: Figure;
  weapon: ItemOf<"weapon">;
}

export async function buildStage(): Promise<Stage> {
  const name = t("SelfCheck.title");
  const weapon = { name, type: "weapon" as const };
  const grants = [{ level: 1, uuid: packedUuid("classes/defend", "Item") }];
  const profession = { name, type: "class" as const, system: { key: IDS.hero, grants } };
  const actors = await Actor.createDocuments(
    [
      // With Defense 1 and this bonus, no roll can miss.
      {
        _id: IDS.hero,
        name,
        type: "character",
        ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
        system: { bonuses: { attack: 50 }, hp: { max: STAGE_HP } },
        items: [weapon, profession],
      },
      {
        _id: IDS.foe,
        name,
        type: "monster",
        system: { hp: { max: STAGE_HP } },
        items: [{ ...weapon, system: { count: 2 } }],
      },
    ],
    { keepId: true },
  );
  const scene = present(
    "scene",
    await Scene.create({ _id: IDS.scene, name, active: false, navigation: false }, { keepId: true }),
  );
  const drafts = await Promise.all(
    actors.map((actor, column) => actor.getTokenDocument({ x: column * scene.grid.size, y: 0 })),
  );
  const figures = figuresOf(
    await scene.createEmbeddedDocuments(
      "Token",
      drafts.map((token) => token.toObject()),
    ),
  );
  const figure = (id: string): Figure =>
    present(
      "token",
      figures.find(({ token }) => token?.actorId === id),
    );
  const hero = figure(IDS.hero);
  return { hero, foe: figure(IDS.foe), weapon: present("item", itemsOfType(hero.actor, "weapon")[0]) };
}

/** One more unlinked token of the monster for each of `changes`, in a row of their own. Gives their actors. */
export async function addFoes({ foe }: Stage, changes: object[]): Promise<Creature[]> {
  const token = present("token", foe.token);
  const scene = present("scene", token.parent);
  const { size } = scene.grid;
  const { _id, delta: _delta, ...usual } = token.toObject();
  const data = changes.map((own, column) => ({
    ...usual,
    x: column * size,
    y: scene.tokens.size * size,
    ...own,
  }));
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  return tokens.map(({ actor }): unknown => actor).filter(isCreature);
}

/** Takes the place of the last one made. */
export async function makeItem(type: ItemType): Promise<Item.Implementation | undefined> {
  await game.items.get(IDS.item)?.delete();
  return Item.create({ _id: IDS.item, name: t("SelfCheck.title"), type }, { keepId: true });
}

function ownMessages(): string[] {
  const isOurs = ({ actor }: StoredFigure): boolean => actor === `Actor.${IDS.hero}`;
  const cards = game.messages
    .filter((message: unknown) => isCard(message) && storedFiguresOn(message.system).some(isOurs))
    .map(({ id }) => id);
  cards.push(...[IDS.loot, IDS.note].filter((id) => game.messages.has(id)));
  const requests = game.messages.filter(
    (message: unknown) => isRequest(message) && cards.includes(message.system.card),
  );
  return [...requests.map(({ id }) => id), ...cards];
}

export function leftovers(): number {
  const documents = [
    game.items.get(IDS.item),
    game.scenes.get(IDS.scene),
    ...ACTOR_IDS.map((id) => game.actors.get(id)),
  ];
  return documents.filter(Boolean).length + ownMessages().length;
}

export async function clearStage(): Promise<void> {
  const messages = ownMessages();
  if (messages.length) await ChatMessage.deleteDocuments(messages);
  await game.scenes.get(IDS.scene)?.delete();
  await game.items.get(IDS.item)?.delete();
  for (const id of ACTOR_IDS) await game.actors.get(id)?.delete();
}

export function systemPacks(): foundry.documents.collections.CompendiumCollection.Any[] {
  return game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
}
