// The smallest system that can show how the table treats one. `events` records what it is told, in order.
const { fields } = foundry.data;
const events = (globalThis.events = []);
const count = (initial, options) =>
  new fields.NumberField({ initial, integer: true, nullable: false, ...options });

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["FIXTURE.Hero"];

  static defineSchema() {
    return {
      hp: new fields.SchemaField({ value: count(10, { min: 0 }), max: count(10) }),
      armor: count(1, { max: 9 }),
      notes: new fields.HTMLField(),
      marks: new fields.TypedObjectField(new fields.SchemaField({ size: count(1) })),
    };
  }

  static migrateData(source) {
    if ("armour" in source) source.armor = source.armour;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.defense = this.armor + 1;
  }

  async _preUpdate(changes) {
    events.push("model._preUpdate");
    if (changes.name === "Refused") return false;
  }

  _onUpdate() {
    events.push("model._onUpdate");
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: count(1) };
  }

  prepareDerivedData() {
    this.weight *= 2;
  }
}

Hooks.once("init", () => {
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  for (const scope of ["world", "client", "user"]) {
    const onChange = (value) => events.push(`${scope}=${value}`);
    game.settings.register("fixture", scope, { scope, type: Number, default: 1, onChange });
  }
});

for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => void events.push(hook));
for (const name of ["Actor", "Item", "ActiveEffect"]) {
  for (const verb of ["preCreate", "create", "preUpdate", "update", "preDelete", "delete"]) {
    Hooks.on(verb + name, () => void events.push(verb + name));
  }
}
Hooks.on("userConnected", (user, active) => void events.push(`${user.name} ${active ? "joined" : "left"}`));
Hooks.on("updateWorldTime", (time, delta) => void events.push(`time ${time} by ${delta}`));
