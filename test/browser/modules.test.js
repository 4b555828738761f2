import { beforeAll, expect, test } from "vitest";
import { describeFight, hpOf, press, SHIFT, strike } from "./harness/fight.js";
import { installStandIns } from "./harness/module-stand-ins.js";
import { hero, monster, muster } from "./harness/turn.js";

const SWORD = { name: "Sword", type: "weapon" };
const PILE = { flags: { "item-piles": { data: { enabled: true } } } };
const damage = { kind: "damage", formula: "2" };
const ability = (name, power) => ({ name, type: "ability", system: { powers: [power] } });

const animations = (client) => client.run(() => standIns.animations.splice(0));
const use = (client, { actor }, name) =>
  client.run(
    ([uuid, item]) => game.pennetra.use(fromUuidSync(uuid).items.getName(item), { skipDialog: true }),
    [actor.uuid, name],
  );

describeFight("other modules, as stand-ins", ["gm", "player"], (at) => {
  beforeAll(async () => {
    for (const client of [at.gm, at.player]) {
      await client.page.addInitScript(installStandIns);
      await client.run(() => sessionStorage.setItem("standIns", "wanted"));
      await client.reload();
      await client.page.waitForFunction(() => standIns.piles && standIns.babele);
    }
  });

  test("Automated Animations plays each attack and power once, from the tab that made it", async () => {
    const { gm, player } = at;
    const powers = [{ uses: { consumes: "item" }, effects: [damage] }];
    const items = [SWORD, { name: "Acid", type: "gear", system: { powers } }];
    const cast = await muster(
      gm,
      hero("Ash", [2, 2], { items }),
      monster(
        "Orc",
        [
          [1, 2],
          [3, 2],
        ],
        { system: { hp: { max: 50 } } },
      ),
      monster("Lurker", [[2, 1]], { token: { hidden: true } }),
      monster("Imp", [[9, 9]], {
        items: [ability("Tricks", { name: "Spark", to: "enemies", effects: [damage] })],
      }),
    );
    const tokens = [cast["Orc 1"].uuid, cast["Orc 2"].uuid];
    await gm.run(async (uuids) => {
      practiceTable.dice.queue([5, 5, 1, 1]);
      await game.pennetra.monstersTurn({ skipDialog: true, tokens: uuids.map((uuid) => fromUuidSync(uuid)) });
    }, tokens);
    expect(await animations(gm)).toEqual(["Orc 1: Spear at Ash, hits Ash", "Orc 2: Spear at Ash, hits "]);

    await use(gm, cast.Imp, "Tricks");
    expect(await animations(gm)).toEqual(["Imp: Spark at Ash, hits Ash"]);
    await gm.run(
      ([lurker, ash]) => {
        const [spear] = fromUuidSync(lurker).items;
        return game.pennetra.attack(spear, { targets: [fromUuidSync(ash)], skipDialog: true }).then(Boolean);
      },
      [cast.Lurker.actor.uuid, cast.Ash.uuid],
    );
    expect([await animations(gm), await animations(player)]).toEqual([[], []]);

    await strike(player, cast.Ash, "Sword", cast["Orc 2"], [5, 5], SHIFT);
    await press(gm, /^Undo/);
    await use(player, cast.Ash, "Acid");
    expect(await animations(player)).toEqual([
      "Ash: Sword at Orc 2, hits Orc 2",
      "Ash: Acid at Orc 2, hits Orc 2",
    ]);
    expect(await animations(gm)).toEqual([]);
  });

  test("Item Piles finds the coins, prices and loot", async () => {
    const found = await at.gm.run(async () => {
      const { settings, offers, stacks } = standIns.piles;
      const read = foundry.utils.getProperty;
      const item = (name, type, system) => ({ name, type, system });
      const pile = await Actor.create({
        name: "Chest",
        type: settings.ACTOR_CLASS_TYPE,
        system: { coins: { gp: 1, sp: 2, cp: 3 } },
        items: [
          item("Gem", "gear", { quantity: 3, price: 50, valuable: true }),
          item("Mail", "armor", { equipped: true }),
          item("Axe", "weapon", {}),
          item("Claw", "weapon", { properties: ["natural"] }),
          item("Roar", "ability", {}),
        ],
      });
      const [gem, mail] = ["Gem", "Mail"].map((name) => pile.items.getName(name).toObject());
      return {
        loot: pile
          .toObject()
          .items.filter(offers)
          .map(({ name }) => name)
          .sort(),
        gem: [read(gem, settings.ITEM_QUANTITY_ATTRIBUTE), read(gem, settings.ITEM_PRICE_ATTRIBUTE)],
        coins: settings.CURRENCIES.map((coin) => [
          coin.abbreviation.replace("{#}", read(pile, coin.data.path)),
          coin.exchangeRate,
          coin.primary,
        ]),
        stacks: [gem, { ...gem, system: { ...gem.system, counted: true } }].map((other) =>
          stacks(gem, other),
        ),
        worn: settings.ITEM_TRANSFORMER(mail).system.equipped,
        picture: (await fetch(settings.CURRENCIES[0].img)).ok,
      };
    });
    expect(found).toEqual({
      loot: ["Axe", "Gem", "Mail"],
      gem: [3, 50],
      coins: [
        ["1gp", 1, true],
        ["2sp", 0.1, false],
        ["3cp", 0.01, false],
      ],
      stacks: [true, false],
      worn: false,
      picture: true,
    });
  });

  test("piles and merchants stay out of fights and lists", async () => {
    const { gm } = at;
    const blast = ability("Blast", { to: "everyone", within: 30, effects: [damage] });
    const { Ash, Orc } = await muster(
      gm,
      hero("Ash", [2, 2], { items: [SWORD, blast] }),
      monster("Orc", [[3, 2]]),
    );
    const sack = await gm.addToken(await gm.addActor({ name: "Sack", type: "monster", ...PILE }), {
      column: 1,
      row: 2,
      displayName: 50,
      ...PILE,
    });
    const vault = { name: "Strongbox", type: "character", ownership: { default: 3 }, ...PILE };
    await gm.addActor(vault);
    const full = await hpOf(gm, sack);
    await use(gm, Ash, "Blast");
    expect([await hpOf(gm, Orc), await hpOf(gm, sack)]).toEqual([8, full]);

    const fighters = await gm.run(async (uuid) => {
      const { id: tokenId, actorId, parent } = fromUuidSync(uuid);
      await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
      return game.combat.combatants.size;
    }, sack.uuid);
    expect([fighters, gm.notifications.at(-1).message]).toEqual([
      2,
      expect.stringMatching(/^Sack is an item pile/),
    ]);

    // One that is aimed at can still be smashed.
    await strike(gm, Ash, "Sword", sack, [2, 2], SHIFT);
    expect(await hpOf(gm, sack)).toBeLessThan(full);
    const pages = await gm.run(() =>
      game.settings.get("pennetra", "fieldGuide").pages.map(({ name }) => name),
    );
    expect(pages).toEqual(["Orc"]);

    const textOf = async (tab, button, id, expected) => {
      await gm.page.getByRole("tab", { name: tab }).click();
      await press(gm, button, gm.page.locator(tab.test("Actors") ? "#actors" : "#combat"));
      const window = gm.page.locator(`#pennetra-${id}`);
      if (id === "bestiary") await window.getByRole("searchbox").fill(expected);
      else await window.getByText(expected).first().waitFor({ state: "attached" });
      await gm.idle();
      const text = await window.textContent();
      await gm.run(
        (name) => foundry.applications.instances.get(name).close().then(Boolean),
        `pennetra-${id}`,
      );
      return text;
    };
    expect(await textOf(/Actors/, /Party/, "party", "Ash")).not.toMatch(/Strongbox/);
    expect(await textOf(/Combat/, "Forecast", "forecast", "Orc")).not.toMatch(/Strongbox|Sack/);
    expect(await textOf(/Actors/, "Bestiary", "bestiary", "sack")).not.toMatch(/Sack/);
  });

  test("Babele's mapping reaches the texts, and leaves the rules as they are", async () => {
    const found = await at.gm.run(async () => {
      const { mapping, translate } = standIns.babele;
      const effects = [
        { kind: "damage", formula: "2" },
        { kind: "text", text: "It reeks." },
      ];
      const powers = [{ name: "Stench", when: { ask: "Downwind?" }, effects }];
      const actor = await Actor.create({
        name: "Ghast",
        type: "monster",
        system: { weaknesses: [{ text: "Fire", tags: ["fire"] }] },
        items: ["ability", "feature", "challenge"].map((type) => ({ name: type, type, system: { powers } })),
      });
      const source = actor.toObject();
      const strays = (rules, sources) =>
        Object.values(rules)
          .map((rule) => rule.path ?? rule)
          .filter((path) => !sources.some((one) => foundry.utils.hasProperty(one, path)));
      const words = {
        powers: [{ name: "Puanteur", ask: "Sous le vent ?", effects: [{}, { text: "Il pue." }] }],
      };
      return {
        strays: [...strays(mapping.Actor, [source]), ...strays(mapping.Item, source.items)],
        monster: translate(source, mapping.Actor, { motive: "Faim", weaknesses: [{ text: "Feu" }] }).system,
        powers: translate(source.items[0], mapping.Item, words).system.powers,
      };
    });
    expect(found).toMatchObject({
      strays: [],
      monster: { tactics: { motive: "Faim" }, weaknesses: [{ text: "Feu", tags: ["fire"] }] },
      powers: [{ name: "Puanteur", when: { ask: "Sous le vent ?" }, effects: [damage, { text: "Il pue." }] }],
    });
  });

  test("Carousel Combat Tracker has numbers to show", async () => {
    const ogre = await at.gm.addActor({ name: "Ogre", type: "monster", system: { level: 4, defense: 3 } });
    const shown = await at.gm.run(
      (uuid) =>
        standIns.carousel.map(({ attr, units }) =>
          [foundry.utils.getProperty(fromUuidSync(uuid).system, attr), units].join(" "),
        ),
      ogre.uuid,
    );
    expect(shown).toEqual(["20 HP", "3 Defense", "30 ft"]);
  });
});
