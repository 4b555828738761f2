// The cheapest way to each branch of src/compat.ts that no other file run as Foundry 13 reaches.
import { expect, test } from "vitest";
import { describeFight, placeCharacter, press, setStatus, SHIFT, strike } from "./harness/fight.js";
import { userId } from "./harness/index.js";
import { openFrom } from "./harness/tour/steps.js";

describeFight("What differs between versions", ["gm"], (at, table) => {
  test("an attack follows each chat mode", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm);
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    const gms = ["gm", "gm2", "assistant"].map(userId);
    for (const [mode, whisper] of Object.entries({ public: [], gm: gms, blind: gms, self: [gm.userId] })) {
      await gm.setChatMode(mode);
      await strike(gm, hero, "Sword", ogre, [1, 1], SHIFT);
      expect(table.world.documents.ChatMessage.at(-1), mode).toMatchObject({
        type: "action",
        whisper,
        blind: mode === "blind",
      });
    }
  });

  test("the bestiary places a token, which shows its conditions", async () => {
    const { gm } = at;
    await gm.addScene();
    const bestiary = await openFrom(gm, "actors", "Bestiary");
    await bestiary.getByRole("searchbox").fill("ogre");
    await press(gm, "Place", bestiary);
    const uuid = await gm.run(() => canvas.scene.tokens.getName("Ogre").actor.uuid);
    await setStatus(gm, { actor: { uuid } }, "prone");
    expect(await gm.page.locator("#board .token-statuses").getByAltText("Prone").count()).toBe(1);
    // Version 14 would expire a temporary effect that has no duration.
    const isTemporary = await gm.run((uuid) => fromUuidSync(uuid).effects.contents[0].isTemporary, uuid);
    expect(isTemporary).toBe(table.generation === 13);
  });
});
