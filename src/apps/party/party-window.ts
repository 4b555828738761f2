import { templatePath } from "../../constants.ts";
import { isItemOfType, type Character } from "../../data/guards.ts";
import { once } from "../../once.ts";
import { passDungeonTurn } from "../../play/exploring/dungeon-turn.ts";
import { toggleLight } from "../../play/exploring/flames.ts";
import { restParty } from "../../play/exploring/party-rest.ts";
import { allCharacters, isElsewhere } from "../../play/exploring/party.ts";
import { sceneInPlay } from "../../play/exploring/wandering.ts";
import { FOOD_SOURCES, type FoodSource } from "../../rules/resting.ts";
import { isSecondClick } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { isTag } from "../common/nodes.ts";
import { showSheet } from "../common/show-sheet.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { openCreator } from "../creator/open.ts";
import { visit } from "./places.ts";
import { partyView } from "./view.ts";

const SHOWN_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Scene", "Token", "RollTable", "Combat"] as const;

function characterAt(element: Element): Character | undefined {
  const id = element.closest("[data-actor-id]")?.getAttribute("data-actor-id");
  return allCharacters().find((character) => character.id === id);
}

const actions = {
  create: (): Promise<void> => openCreator(),

  visit: (_event: Event, { dataset }: HTMLElement): void => void visit(dataset.place ?? ""),

  async passTurn(event: MouseEvent): Promise<void> {
    if (!isSecondClick(event)) await passDungeonTurn();
  },

  async rest(this: PartyWindow, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    if (!isSecondClick(event)) await restParty(dataset.kind === "night" ? "night" : "lunch", this.food);
  },

  async openMember(_event: Event, target: HTMLElement): Promise<void> {
    await showSheet(characterAt(target));
  },

  async toggleLight(event: MouseEvent, target: HTMLElement): Promise<void> {
    const character = characterAt(target);
    const light: unknown = character?.items.get(target.dataset.id ?? "");
    if (character && isItemOfType(light, "gear") && !isSecondClick(event))
      await toggleLight(character, light);
  },

  async toggleMember(event: MouseEvent, target: HTMLElement): Promise<void> {
    const character = characterAt(target);
    if (!character || isSecondClick(event)) return;
    const pennetra = { elsewhere: !isElsewhere(character) };
    await once(`membership ${character.id}`, () => character.update({ flags: { pennetra } }));
  },
};

class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-party",
    position: { width: 800, left: 120 },
    window: { title: "PENNETRA.Party.title", icon: "fa-solid fa-people-group" },
    actions,
  };

  static override PARTS = { body: { template: templatePath("party/party") } };

  food: FoodSource = "own";
  #stale = false;

  /** Many changes that arrive together are drawn once. A closed window isn't drawn at all. */
  refresh(): void {
    if (this.#stale) return;
    this.#stale = true;
    void this.render();
  }

  protected override _prepareContext(): Promise<object> {
    this.#stale = false;
    return partyView(this.food);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) void this.#choose(target);
    });
  }

  async #choose({ name, value }: HTMLSelectElement): Promise<void> {
    if (name === "food") this.food = FOOD_SOURCES.find((source) => source === value) ?? "own";
    else {
      const pennetra = name === "table" ? { encounters: value } : { wandering: Number(value) };
      await sceneInPlay()?.update({ flags: { pennetra } });
    }
  }
}

const party = new PartyWindow();

for (const name of SHOWN_DOCUMENTS) {
  for (const change of ["create", "update", "delete"] as const)
    Hooks.on(`${change}${name}`, () => party.refresh());
}
Hooks.on("updateWorldTime", () => party.refresh());
Hooks.on("canvasReady", () => party.refresh());

export async function showParty(): Promise<void> {
  await Promise.all(["campaign", "exploring", "party"].map(loadWindowStyles));
  await party.render({ force: true });
  // The keyboard starts here, and not on a button that would move the clock.
  party.element.querySelector<HTMLElement>(".roster")?.focus();
}
