import { keepChatAtBottom } from "../../compat.ts";
import type { Meeting, Rout } from "../../documents/flags.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { placeMonsters } from "../../play/placing.ts";
import { beginFight } from "../../play/round/begin-fight.ts";
import { rollMorale } from "../../play/round/roll-morale.ts";
import { rollLoyalty } from "../../play/town/roll-loyalty.ts";
import { button, element, glyph, type Child } from "./elements.ts";
import { freeAttacks } from "./free-attacks.ts";
import { keepDrawn } from "./keep-drawn.ts";
import { pickSpot } from "./pick-spot.ts";

type Message = ChatMessage.Implementation;

function routOffers({ id, isOwner }: Message, rout: Rout): Child[] {
  const choose = (outcome: Rout["outcome"], ...content: Child[]): Child =>
    button({
      key: `rout ${id}`,
      content,
      primary: outcome === "fled",
      run: () => askWriter("rout", { message: id ?? "", outcome }, [{ isOwner, pack: null }]),
    });
  return rout.outcome
    ? [
        element("b", "", t(`Rout.${rout.outcome}`)),
        choose("", glyph("fa-solid fa-rotate-left"), t("Rout.undo")),
      ]
    : [choose("fled", t("Rout.fled")), choose("surrendered", t("Rout.surrendered"))];
}

function meetingOffers(message: Message, meeting: Meeting): Child[] {
  if (meeting.monsters.length === 0) return [];
  if (meeting.placed) return [element("span", "pen-note", t("Meeting.placed"))];
  return [true, false].map((fights) =>
    button({
      key: `meet ${message.id} ${fights}`,
      content: [t(fights ? "Meeting.fight" : "Meeting.placeOnly")],
      primary: fights,
      run: () => meet(message, meeting, { fights }),
    }),
  );
}

function gmOffers(message: Message): Child[] {
  const { moraleDue, loyaltyDue, rout, meeting, fightOver = "" } = message.flags.pennetra ?? {};
  const only = (label: string, run: () => unknown): Child[] => [
    button({ key: `offer ${message.id}`, content: [label], primary: true, run }),
  ];
  if (moraleDue) return only(t("Round.rollMorale"), () => rollMorale(message, moraleDue));
  if (loyaltyDue) return only(t("Loyalty.roll"), () => rollLoyalty(message, loyaltyDue));
  if (rout) return routOffers(message, rout);
  if (meeting) return meetingOffers(message, meeting);
  return game.combats.has(fightOver) ? only(t("Fight.end"), () => game.combats.get(fightOver)?.delete()) : [];
}

/** A notice's buttons are drawn for each reader, from its flags. A player could write any, so only a GM's count. */
export function addToNotice(message: Message, root: HTMLElement): void {
  if (!message.author?.isGM || !message.isContentVisible) return;
  keepDrawn(root, (put) => {
    const flight = message.flags.pennetra?.flight;
    const offers = flight ? freeAttacks(flight) : game.user.isGM ? gmOffers(message) : [];
    if (offers.some(Boolean)) {
      put("offers", element("div", "pen-offers", ...offers), (fresh) => {
        (root.querySelector(".pen-meeting") ?? root.querySelector(".pen-notice > :last-child"))?.after(fresh);
        keepChatAtBottom();
      });
    }
  });
}

/** Asks where the wandering monsters of a card are, places them and, if it comes to that, starts the fight. */
async function meet(
  card: ChatMessage.Implementation,
  meeting: Meeting,
  { fights }: { fights: boolean },
): Promise<void> {
  const { scene } = canvas;
  const name = meeting.monsters.map((monster) => `${monster.count} × ${monster.name}`).join(", ");
  if (!scene) return warn("Bestiary.noScene", { name });
  await once("meet", async () => {
    const spot = await pickSpot(scene, t("Meeting.pick", { name }));
    // Another GM may have been quicker.
    if (!spot || card.flags.pennetra?.meeting?.placed) return;
    const tokens = await placeMonsters(scene, meeting.monsters, spot);
    if (tokens.length === 0) return;
    await game.messages
      .get(card.id ?? "")
      ?.update({ flags: { pennetra: { meeting: { ...meeting, placed: true } } } });
    if (fights) await beginFight(scene, tokens, meeting.surprised);
  });
}
