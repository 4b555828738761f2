import type { Meeting } from "../../documents/flags.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { placeMonsters } from "../../play/placing.ts";
import { beginFight } from "../../play/round/begin-fight.ts";
import { pickSpot } from "./pick-spot.ts";

/** Asks where the wandering monsters of a card are, places them and, if it comes to that, starts the fight. */
export async function meet(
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
