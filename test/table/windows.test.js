import { beforeAll, beforeEach, expect, test } from "vitest";
import { describeTable } from "../browser/harness/index.js";

const TEMPLATES = {
  head: `<header><img data-action="editImage" data-edit="img" src="{{source.img}}" alt="Portrait" width="64">
    <input name="name" aria-label="Name" value="{{source.name}}">
    <button type="button" data-action="ping" data-tooltip-text="<b>text</b>">Ping</button></header>`,
  rows: `<ol style="height: 80px; flex: none; overflow: auto">{{#each rows}}
    <li class="draggable" data-item-id="{{id}}" style="height: 30px">{{name}}</li>{{/each}}</ol>`,
  tabs: `<div>{{#each tabs}}<p class="tab {{cssClass}}" data-group="main" data-tab="{{id}}">Pane {{id}}</p>{{/each}}</div>`,
  editor: `<div><prose-mirror name="notes" value="<p>Old</p>" toggled><p>Old</p></prose-mirror></div>`,
  values: `<div><input name="count" type="number" value="3"><input name="blank" type="number">
    <input name="on" type="checkbox" checked><input name="off" value="x" disabled>
    <select name="size">{{selectOptions (object d4="d4" d6="d6") selected="d6"}}</select>
    <input name="tags" type="checkbox" value="a" checked><input name="tags" type="checkbox" value="b"></div>`,
  fields: `<div>{{formGroup fields.name value=source.name label="Called" rootId=rootId}}
    {{formGroup fields.sort value=source.sort label="Order" rootId=rootId min=0 max=9}}</div>`,
  twoRoots: "<p></p><p></p>",
  helper: "<p>{{add 1 2}}</p>",
  partial: "<p>{{> nowhere}}</p>",
  nested: "<div><form></form></div>",
  strayInput: `<div><input name="system.nonsense"></div>`,
  strayIcon: `<p><i class="fa-solid fa-sword"></i></p>`,
  strayElement: "<p><made-up></made-up></p>",
};

/** Defines `show(parts, options)`, which opens a plain window, or an actor's sheet if given a `uuid`. */
function defineWindows() {
  const { api, sheets } = foundry.applications;
  globalThis.log = [];
  globalThis.show = async (parts, { uuid, ...options } = {}) => {
    const pathOf = (name) => (name === "nav" ? "templates/generic/tab-navigation.hbs" : `probe/${name}.hbs`);
    class Probe extends api.HandlebarsApplicationMixin(uuid ? sheets.ActorSheetV2 : api.ApplicationV2) {
      static DEFAULT_OPTIONS = {
        classes: ["probe"],
        window: { title: "Probe" },
        form: { submitOnChange: true },
        actions: { ping: () => log.push("ping") },
      };
      static PARTS = Object.fromEntries(
        parts.map((name) => [name, { template: pathOf(name), scrollable: [""] }]),
      );
      static TABS = { main: { initial: "a", tabs: ["a", "b"].map((id) => ({ id, label: `Tab ${id}` })) } };

      async _prepareContext(renderOptions) {
        const rows = this.actor?.items.contents.toSorted((a, b) => a.sort - b.sort);
        return { ...(await super._prepareContext(renderOptions)), rows };
      }
    }
    globalThis.app = new Probe({ ...options, ...(uuid && { document: await fromUuid(uuid) }) });
    await app.render({ force: true });
  };
}

async function prepare(client) {
  await client.page.route("**/probe/*.hbs", (route) =>
    route.fulfill({ body: TEMPLATES[/(\w+)\.hbs/.exec(route.request().url())[1]] }),
  );
  await client.run(defineWindows);
}

async function show(client, parts, options) {
  await client.run((args) => show(...args), [parts, options]);
  return client.page.locator(".probe");
}

describeTable(
  "Windows",
  (table) => {
    let gm, player, actor;

    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
      await Promise.all([gm, player].map(prepare));
    });

    beforeEach(async () => {
      await gm.run(async () => {
        log.length = 0;
        await globalThis.app?.close();
      });
      const items = ["A", "B", "C", "D", "E"].map((name, index) => ({ name, type: "gear", sort: index + 1 }));
      actor = await gm.addActor({ name: "Ada", type: "character", items });
    });

    test("options merge down the classes, and hooks fire for each class", async () => {
      await gm.run(() => {
        for (const hook of ["renderProbe", "renderActorSheetV2", "closeApplicationV2"]) {
          Hooks.once(hook, () => log.push(hook));
        }
      });
      await show(gm, ["head"], { uuid: actor.uuid, classes: ["extra"] });
      expect(await gm.run(() => app.options.classes)).toEqual(["application", "sheet", "probe", "extra"]);
      await gm.page.keyboard.press("Escape");
      await table.idle();
      expect(await gm.run(() => log)).toEqual(["renderProbe", "renderActorSheetV2", "closeApplicationV2"]);
      expect(await gm.run(async () => (await app.render()).rendered)).toBe(false);
    });

    test("a change saves, and the focus, scroll position and tab outlive the render", async () => {
      const sheet = await show(gm, ["head", "nav", "tabs", "rows"], { uuid: actor.uuid });
      await sheet.getByText("Tab b").click();
      await sheet.locator("ol").evaluate((list) => (list.scrollTop = 40));
      await sheet.getByLabel("Name").fill("Bea <b>");
      await sheet.getByLabel("Name").press("Enter");
      await table.idle();
      expect(await gm.read(actor, "name")).toBe("Bea <b>");
      expect(await sheet.locator(".window-title").textContent()).toContain("Bea <b>");
      expect(await sheet.locator("ol").evaluate((list) => list.scrollTop)).toBe(40);
      expect(await sheet.locator(":focus").getAttribute("name")).toBe("name");
      expect(await sheet.locator(".tab:visible").textContent()).toBe("Pane b");
    });

    test("a window moves by its header, runs actions, and shows a text tooltip as text", async () => {
      const sheet = await show(gm, ["head"], { uuid: actor.uuid, position: { left: 100, top: 100 } });
      await gm.page.mouse.move(300, 115);
      await gm.page.mouse.down();
      await gm.page.mouse.move(340, 135);
      await gm.page.mouse.up();
      expect(await sheet.boundingBox()).toMatchObject({ x: 140, y: 120, width: 600 });
      await sheet.getByRole("button", { name: "Ping" }).hover();
      expect(await gm.page.getByRole("tooltip").textContent()).toBe("<b>text</b>");
      await sheet.getByRole("button", { name: "Ping" }).click();
      expect(await gm.run(() => log)).toEqual(["ping"]);
    });

    test("the portrait opens a picker", async () => {
      const sheet = await show(gm, ["head"], { uuid: actor.uuid });
      await sheet.getByAltText("Portrait").click();
      await gm.page.getByRole("button", { name: "skull" }).click();
      await gm.page.getByRole("button", { name: "Select" }).click();
      await table.idle();
      expect(await gm.read(actor, "img")).toBe("icons/svg/skull.svg");
    });

    test("an observer's inputs and buttons are disabled, and a stranger sees nothing", async () => {
      expect(await (await show(player, ["head"], { uuid: actor.uuid })).count()).toBe(0);
      await gm.setOwnership(actor, "player", "OBSERVER");
      const sheet = await show(player, ["head"], { uuid: actor.uuid });
      expect(await sheet.locator(".window-content :disabled").count()).toBe(2);
      await sheet.getByRole("button", { name: "Close Window" }).click();
    });

    test("dragging sorts an item, and each drop from outside adds one", async () => {
      await gm.create("Item", { name: "Lamp", type: "gear" });
      const sheet = await show(gm, ["rows"], { uuid: actor.uuid });
      await sheet.getByText("B", { exact: true }).dragTo(sheet.getByText("A", { exact: true }));
      await gm.page.getByRole("tab", { name: "Items" }).click();
      await gm.page.locator("#items .directory-item").dragTo(sheet.locator("ol"));
      await table.idle();
      expect(await sheet.locator("li").allTextContents()).toEqual(["Lamp", "B", "A", "C", "D", "E"]);
    });

    test("item sheets take drops only in version 14", async () => {
      const drops = await gm.run(() => "_onDrop" in foundry.applications.sheets.ItemSheetV2.prototype);
      expect(drops).toBe(table.generation === 14);
    });

    test("form data is cast by the kind of input", async () => {
      await show(gm, ["values"], { tag: "form" });
      const data = await gm.run(() => new foundry.applications.ux.FormDataExtended(app.form).object);
      expect(data).toEqual({ count: 3, blank: null, on: true, size: "d6", tags: ["a", null] });
    });

    test("form groups come from the schema, and a bounded whole number is a slider", async () => {
      const sheet = await show(gm, ["fields"], { uuid: actor.uuid });
      expect(await sheet.getByLabel("Called").inputValue()).toBe("Ada");
      await sheet.getByRole("slider").fill("7");
      await table.idle();
      expect(await gm.read(actor, "sort")).toBe(7);
    });

    test("a key binding fires, but not while an input has the focus", async () => {
      await gm.run(() => {
        const editable = [{ key: "KeyJ", modifiers: ["Shift"] }];
        game.keybindings.actions.set("probe.key", { editable, onDown: () => log.push("key") });
      });
      const sheet = await show(gm, ["values"]);
      await sheet.locator('[name="blank"]').press("Shift+J");
      await sheet.getByRole("button", { name: "Close Window" }).click();
      await gm.page.keyboard.press("j");
      await gm.page.keyboard.press("Shift+J");
      expect(await gm.run(() => log)).toEqual(["key"]);
    });

    test("the editor submits when saved, and loses unsaved text to a render", async () => {
      await gm.run(() => {
        const handler = (_event, _form, data) => log.push(data.object.notes);
        return show(["editor"], { tag: "form", position: { width: 300 }, form: { handler } });
      });
      const window = gm.page.locator(".probe");
      const type = async (text) => {
        await window.getByRole("button", { name: "Edit" }).click();
        await window.getByRole("textbox").fill(text);
      };
      await type("Lost");
      await gm.run(async () => (await app.render()).id);
      await type("Kept");
      await window.getByRole("button", { name: "Save" }).click();
      expect(await gm.run(() => log)).toEqual(["<p>Kept</p>"]);
    });

    test("a dialog gives its answer, or null when dismissed", async () => {
      const answer = async (kind, act) => {
        const pending = gm.page.evaluate(
          (method) =>
            foundry.applications.api.DialogV2[method]({
              content: '<input name="n" type="number" value="2">',
            }),
          kind,
        );
        await act(gm.page.locator("dialog"));
        return pending;
      };
      expect(await answer("confirm", (dialog) => dialog.getByText("Yes").click())).toBe(true);
      expect(await answer("confirm", (dialog) => dialog.getByText("No").click())).toBe(false);
      expect(await answer("input", (dialog) => dialog.locator("input").press("Enter"))).toEqual({ n: 2 });
      expect(await answer("prompt", (dialog) => dialog.locator("input").press("Escape"))).toBeNull();
    });

    test("enriching links documents, rolls dice, hides secrets and runs the system's enrichers", async () => {
      const shown = await gm.run(async (uuid) => {
        const enricher = ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
        const onRender = (element) => element.append("!");
        CONFIG.TextEditor.enrichers.push({
          id: "shout",
          pattern: /\[\[\/shout (\w+)]]/g,
          enricher,
          onRender,
        });
        const source = `@UUID[${uuid}] [[@n + 1]] [[/r 1d6]] [[/shout hey]]<section class="secret">Hush</section>`;
        const box = document.body.appendChild(document.createElement("p"));
        box.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
          rollData: { n: 2 },
        });
        box.remove();
        return box.textContent;
      }, actor.uuid);
      expect(shown).toBe("Ada 3 1d6 hey!");
    });

    test("an effect's sheet saves a change in this version's shape", async () => {
      const effect = await gm.create("ActiveEffect", { name: "Blessed" }, { parent: actor });
      const sheet = await gm.openSheet(effect);
      await sheet.getByRole("button", { name: "Add change" }).click();
      await sheet.getByLabel("Attribute key").fill("name");
      await sheet.getByLabel("Value").fill("m");
      await sheet.getByRole("button", { name: "Save" }).click();
      await table.idle();
      expect(await gm.read(actor, "name")).toBe("Adam");
    });

    test.each([
      ["twoRoots", /one root element, not 2/],
      ["helper", /Missing helper: "add"/],
      ["partial", /partial nowhere could not be found/],
    ])("the template %s fails to render", async (name, message) => {
      await expect(show(gm, [name])).rejects.toThrow(message);
    });

    test.each([
      ["nested", /<form> inside Probe/],
      ["strayInput", /"system.nonsense", which is not in the schema/],
      ["strayIcon", /"fa-sword" is not in Font Awesome/],
      ["strayElement", /does not model <made-up>/],
    ])("the template %s is a fault", async (name, message) => {
      table.expectError(message);
      await show(gm, [name], { uuid: actor.uuid });
    });
  },
  { shared: true },
);
