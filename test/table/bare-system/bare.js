// A system with no rules. It notes the turn events that reach it in `turnEvents`.
const events = (globalThis.turnEvents = []);
const note = (text, { skipped }) => events.push(skipped ? `(${text})` : text);

class Pawn extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const { NumberField, SchemaField } = foundry.data.fields;
    return {
      hp: new SchemaField({ value: new NumberField({ initial: 10 }), max: new NumberField({ initial: 10 }) }),
    };
  }
}

class PawnSheet extends foundry.applications.sheets.ActorSheetV2 {
  async _renderHTML() {
    return this.document.name;
  }

  _replaceHTML(name, content) {
    content.textContent = name;
  }
}

class NotingCombat extends foundry.documents.Combat {
  async _onStartRound(context) {
    note(`start ${context.round}`, context);
  }

  async _onEndRound(context) {
    note(`end ${context.round}`, context);
  }

  async _onStartTurn(combatant, context) {
    note(`start ${combatant.name}`, context);
  }

  async _onEndTurn(combatant, context) {
    note(`end ${combatant.name}`, context);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.pawn = Pawn;
  foundry.documents.collections.Actors.registerSheet("bare", PawnSheet, {
    types: ["pawn"],
    makeDefault: true,
  });
  CONFIG.Combat.documentClass = NotingCombat;
  CONFIG.time.roundTime = 10;
});
