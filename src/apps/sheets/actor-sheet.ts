import { templatePath } from "../../constants.ts";
import { closestTo } from "../common/input.ts";
import { watchAttacks } from "../odds/watch.ts";
import { dropItem } from "./editing/drop-item.ts";
import { itemActions, sortByKey } from "./editing/item-actions.ts";
import { itemAt, powerAt } from "../common/sheet-document.ts";
import { playActions, type NextAttack } from "./play-actions.ts";
import { SheetMixin, tabsOf } from "./sheet.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

function showPoint(_event: Event, link: HTMLElement): void {
  const point = link.closest(".design")?.querySelector(`section[data-point="${link.dataset.point}"]`);
  point?.scrollIntoView({ block: "nearest" });
  point?.querySelector<HTMLElement>("input, textarea, button")?.focus();
}

export class CreatureSheet extends SheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 720, height: 690 },
    actions: { ...itemActions, ...playActions, showPoint },
  };

  nextAttack: NextAttack = new Set();

  /** Uses the token's name, since a token may be "Grik" while its actor is still "Goblin". */
  override get title(): string {
    const { token, name, isOwner } = this.document;
    return isOwner && token && token.name !== name ? `${token.name} · ${super.title}` : super.title;
  }

  protected override async _prepareContext(
    options: foundry.applications.sheets.ActorSheetV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    // The first click on a weapon shouldn't have to wait for its code.
    if (this.isEditable) void import("../attack/start-attack.ts");
    const { actorView } = await import("./views/index.ts");
    return {
      ...(await super._prepareContext(options)),
      ...(await actorView(this.document, this.nextAttack)),
    };
  }

  /** A gift may be dropped on a sheet that the user can only read. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  /** A power is dragged as its item, with its index for the hotbar. */
  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const row = closestTo(event, "[data-power]");
    const item = row && (this.document.items.get(row.dataset.dragged ?? "") ?? itemAt(this.document, row));
    if (!item) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ ...item.toDragData(), power: powerAt(row) }));
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    await dropItem(this.document, item);
    return null;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchAttacks(this.element, this.document, this.nextAttack);
    this.element.addEventListener("keydown", (event) => {
      if (this.isEditable) void sortByKey(this.document, event);
    });
  }
}

export class CharacterSheet extends CreatureSheet {
  static override PARTS = { sheet: { template: templatePath("sheets/character") } };
  static override TABS = tabsOf("fight", "gear", "classes", "traits", "effects", "notes");
}

export class MonsterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    ...CreatureSheet.DEFAULT_OPTIONS,
    position: { width: 720, height: 710 },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/monster") } };
  static override TABS = tabsOf("fight", "lore", "design", "gear", "traits", "effects", "notes");
}
