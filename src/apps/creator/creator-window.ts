import { templatePath, type Portrait } from "../../constants.ts";
import type { Character } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { ABILITIES } from "../../rules/creature.ts";
import { withPick } from "../classes/picker.ts";
import { isFormControl, isSecondClick } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { isTag } from "../common/nodes.ts";
import { showSheet } from "../common/show-sheet.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { isBlankCharacter } from "./blank.ts";
import {
  eachScore,
  randomDraft,
  randomName,
  rollScores,
  SCORE_RANGE,
  spellsOf,
  withSpells,
  type CharacterDraft,
} from "./draft.ts";
import { loadStock, type Stock } from "./kits.ts";
import { PORTRAITS } from "./portraits.ts";
import { creatorView } from "./view.ts";
import { createCharacter, fillInCharacter } from "./write.ts";

const UNTOUCHED_SCORE = 10;
/** What Enter goes through, in order. */
const STEPS = "input:not([type=radio], [type=checkbox]), input:checked, [type=submit]";

/** The picture that someone has given a blank character already. */
function ownPortraits(blank: Character | null): Portrait[] {
  if (!blank?.img || blank.img === Actor.implementation.getDefaultArtwork(blank.toObject()).img) return [];
  return [{ img: blank.img, token: blank.prototypeToken.texture.src ?? blank.img }];
}

class Creator extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 720 },
    window: { title: "PENNETRA.Creator.title", icon: "fa-solid fa-user-plus" },
    form: { handler: Creator.#finish },
    actions: {
      rollName: Creator.#rollName,
      rollScores: Creator.#rollScores,
      nextPortrait: Creator.#nextPortrait,
      surprise: Creator.#surprise,
    },
  };

  static override PARTS = { body: { template: templatePath("creator/creator") } };

  readonly #blank: Character | null;
  readonly #stock: Stock;
  readonly #portraits: Portrait[];
  #draft: CharacterDraft;
  #playerId = "";

  constructor(id: string, blank: Character | null, stock: Stock, random: CharacterDraft) {
    super({ id });
    const own = ownPortraits(blank);
    this.#blank = blank;
    this.#stock = stock;
    this.#portraits = [...own, ...PORTRAITS];
    this.#draft = { ...random, name: blank?.name ?? random.name, portrait: own[0] ?? random.portrait };
    const entered = blank?.system._source.abilities;
    if (entered && ABILITIES.some((key) => entered[key] !== UNTOUCHED_SCORE))
      this.#draft.scores = eachScore((key) => ({ value: entered[key], dice: [] }));
  }

  protected override async _prepareContext(): Promise<object> {
    const players = game.users.filter(({ isGM }) => !isGM && game.user.isGM && !this.#blank);
    return {
      ...creatorView(this.#draft, this.#stock),
      players: players.map(({ id, name }) => ({ id, name, chosen: id === this.#playerId })),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      // Enter moves to the next step. If it sent the form, typing a name would create the character before a
      // class was chosen.
      if (event.key !== "Enter" || !isTag(event.target, "input")) return;
      event.preventDefault();
      const stops = [...this.element.querySelectorAll<HTMLElement>(STEPS)];
      const from = event.target;
      stops.find((stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING)?.focus();
    });
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    if (!isFormControl(target)) return;
    const { name, value } = target;
    const [draft, { classes, kits, spells }] = [this.#draft, this.#stock];
    const ability = ABILITIES.find((key) => key === name);
    if (name === "name") draft.name = value.trim();
    if (name === "class") draft.profession = classes.find(({ uuid }) => uuid === value) ?? draft.profession;
    if (name === "class") draft.spells = withSpells(draft, this.#stock).spells;
    const spell = name === "spell" && spells.find(({ uuid }) => uuid === value);
    if (spell) draft.spells = withPick(spellsOf(draft), spell, draft.profession.system.spells.first);
    if (name === "kit") draft.kit = kits.find(({ id }) => id === value) ?? draft.kit;
    if (name === "player") this.#playerId = value;
    if (ability && target.validity.valid) draft.scores[ability] = { value: Number(value), dice: [] };
    else if (ability) {
      draft.scores[ability] = { ...draft.scores[ability], dice: [], refused: value };
      warn("Creator.badScore", SCORE_RANGE);
    }
    void this.render();
  }

  static async #rollName(this: Creator): Promise<void> {
    this.#draft.name = randomName();
    await this.render();
  }

  static async #rollScores(this: Creator, event: MouseEvent): Promise<void> {
    const scores = !isSecondClick(event) && (await once(`${this.id} scores`, rollScores));
    if (scores) this.#draft.scores = scores;
    await this.render();
  }

  static async #nextPortrait(this: Creator): Promise<void> {
    const next = (this.#portraits.indexOf(this.#draft.portrait) + 1) % this.#portraits.length;
    this.#draft.portrait = this.#portraits[next] ?? this.#draft.portrait;
    await this.render();
  }

  static async #surprise(this: Creator): Promise<void> {
    await once(this.id, async () => {
      const draft = await randomDraft(this.#stock);
      await this.#write({ ...draft, portrait: ownPortraits(this.#blank)[0] ?? draft.portrait });
    });
  }

  static async #finish(this: Creator): Promise<void> {
    await once(this.id, () => this.#write(this.#draft));
  }

  async #write(draft: CharacterDraft): Promise<void> {
    const blank = this.#blank;
    if (!draft.name) return warn("Creator.noName");
    // It may have been deleted, given away or filled in from elsewhere while this window was open.
    if (blank && !isBlankCharacter(await fromUuid(blank.uuid))) return warn("Creator.notBlank");
    const player = game.user.isGM ? game.users.get(this.#playerId) : game.user;
    const made = await (blank
      ? fillInCharacter(draft, this.#stock, blank)
      : createCharacter(draft, this.#stock, player));
    if (!made) return;
    await this.close({ animate: false });
    await showSheet(made);
  }
}

export async function showCreator(blank: Character | null): Promise<void> {
  const [stock] = await Promise.all([loadStock(), ...["campaign", "creator"].map(loadWindowStyles)]);
  if (stock.classes.length === 0) return warn("Creator.noClasses");
  const id = `pennetra-creator-${blank?.uuid?.replaceAll(".", "-") ?? "new"}`;
  const draft = await randomDraft(stock);
  const creator = foundry.applications.instances.get(id) ?? new Creator(id, blank, stock, draft);
  await creator.render({ force: true });
  const name = creator.element.querySelector<HTMLInputElement>("[name=name]");
  name?.focus();
  name?.select();
}
