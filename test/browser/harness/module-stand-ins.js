/**
 * Runs in a page before anything else, and plays four modules as far as Pennetra meets them. Each was written from a
 * reading of that module's source, at the version in docs/running.md. What they are given goes in `standIns`.
 */
export function installStandIns() {
  // Other test files reuse the tab, so this is for the one load that asked.
  if (!location.protocol.startsWith("http") || !sessionStorage.getItem("standIns")) return;
  sessionStorage.removeItem("standIns");
  const standIns = (globalThis.standIns = { animations: [] });
  const read = (data, path) => foundry.utils.getProperty(data, path);

  function automatedAnimations() {
    const names = (tokens) => tokens.map(({ document }) => document.name).join("+");
    globalThis.AutomatedAnimations = {
      async playAnimation(source, item, { targets = [...game.user.targets], hitTargets = [], ...options }) {
        const hit = options.playOnMiss ? hitTargets : targets;
        const what = `${options.overrideNames?.[0] ?? item.name}${item instanceof Item ? "" : " (by name)"}`;
        standIns.animations.push(`${names([source])}: ${what} at ${names(targets)}, hits ${names(hit)}`);
      },
    };
    // In a system that it doesn't know, it plays for any new message that names an item.
    Hooks.on("createChatMessage", ({ flags, content, rolls }) => {
      const { itemId, itemUuid } = flags[game.system.id] ?? {};
      if (itemId || itemUuid || rolls[0]?.options.itemId || /data-item-(id|uuid)/.test(content))
        standIns.animations.push("found in a message");
    });
  }

  function itemPiles() {
    function addSystemIntegration(settings) {
      const texts = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];
      const { ITEM_FILTERS: filters, ITEM_SIMILARITIES: alike, CURRENCIES: coins } = settings;
      const strings = [
        ...texts.map((key) => settings[key]),
        ...filters.flatMap((filter) => [filter.path, filter.filters]),
        ...coins.flatMap(({ name, abbreviation, data }) => [name, abbreviation, data.path]),
        ...alike,
      ];
      const isSound =
        strings.every((each) => typeof each === "string") &&
        coins.every((coin) => typeof coin.primary === "boolean" && typeof coin.exchangeRate === "number") &&
        typeof settings.ITEM_TRANSFORMER({}) === "object";
      if (!isSound) throw new Error("Item Piles would refuse these settings.");
      const isFiltered = (item, filter) =>
        [read(item, filter.path)].flat().some((value) => filter.filters.split(",").includes(value));
      standIns.piles = {
        settings,
        offers: (item) => !filters.some((filter) => isFiltered(item, filter)),
        stacks: (one, other) => alike.every((path) => read(one, path) === read(other, path)),
      };
    }
    game.itempiles = { API: { addSystemIntegration } };
  }

  /** A text is replaced only where the document has one. A `structured` list is matched by position. */
  function translate(source, mapping, translation = {}) {
    const copy = structuredClone(source);
    for (const [field, rule] of Object.entries(mapping)) {
      const path = rule.path ?? rule;
      const [original, given] = [read(source, path), translation[field]];
      if (original === undefined || given === undefined) continue;
      const isList = rule.converter === "structured";
      const value = isList ? original.map((entry, nth) => translate(entry, rule.mapping, given[nth])) : given;
      foundry.utils.setProperty(copy, path, value);
    }
    return copy;
  }

  function start() {
    for (const id of ["autoanimations", "item-piles"]) game.modules.set(id, { id, active: true });
    automatedAnimations();
    itemPiles();
    Hooks.callAll("babele.init", {
      registerMapping: (mapping) => (standIns.babele = { mapping, translate }),
    });
    const carousel = { defaultAttributesConfig: () => ({}) };
    Hooks.callAll("combat-tracker-dock-init", carousel);
    Hooks.once("ready", () => (standIns.carousel = carousel.defaultAttributesConfig()[game.system.id] ?? []));
  }

  // These start before the system's own `init`, as a library module does.
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, "Hooks", { value, writable: true });
      value.once("init", start);
    },
  });
}
