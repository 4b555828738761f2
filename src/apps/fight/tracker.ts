import { SYSTEM_ID } from "../../constants.ts";
import { isCreature } from "../../data/guards.ts";
import { awaitsOrder, nextSide } from "../../documents/passing.ts";
import { combatantSide, isFighting, isSurprised } from "../../documents/sides.ts";
import { conditionName } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { isCondition } from "../../rules/condition-table.ts";
import { kindOf } from "../../rules/namesakes.ts";
import { isOn } from "../../settings.ts";
import { openMonstersTurn } from "../turn/open.ts";
import { button, element, glyph } from "./elements.ts";
import { keepDrawn, refresh, type Put } from "./keep-drawn.ts";

// Foundry's rows are never moved or rewritten. Whatever isn't found as expected just gets nothing added.

interface Row {
  combatant: Combatant.Implementation;
  node: HTMLElement;
}

/** The kinds that this user has folded, by combat. */
const folded = new Set<string>();

/** Only those that Foundry has drawn, so nobody counts a combatant that is hidden from them. */
function rowsIn(root: HTMLElement, combat: Combat.Implementation): Row[] {
  return [...root.querySelectorAll<HTMLElement>(".combat-tracker li[data-combatant-id]")].flatMap((node) => {
    const combatant = combat.combatants.get(node.dataset.combatantId ?? "");
    return combatant ? { combatant, node } : [];
  });
}

/** Splits the rows wherever the key changes. */
function runsOf(rows: readonly Row[], keyOf: (row: Row) => string): [Row, ...Row[]][] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(row)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

function standing(rows: readonly Row[]): HTMLElement {
  const count = rows.filter(({ combatant }) => isFighting(combatant)).length;
  return element("span", "count", t("Fight.standing", { count, size: rows.length }));
}

function sideHeading(rows: [Row, ...Row[]]): HTMLElement {
  const isActive = rows.some(
    ({ combatant }) => combatant.parent?.started && combatant.parent.combatant === combatant,
  );
  return element(
    "li",
    `${SYSTEM_ID} pen-side${isActive ? " acting" : ""}`,
    element("b", "", t(`Round.side.${combatantSide(rows[0].combatant)}`)),
    rows.every(({ combatant }) => isSurprised(combatant)) && element("span", "badge", t("Fight.surprised")),
    standing(rows),
  );
}

function kindHeading(key: string, kind: string, rows: readonly Row[]): HTMLElement {
  const toggle = button({
    key,
    content: [
      glyph(folded.has(key) ? "fa-solid fa-chevron-right" : "fa-solid fa-chevron-down"),
      element("b", "", kind),
      standing(rows),
    ],
    run() {
      if (!folded.delete(key)) folded.add(key);
      refresh();
    },
  });
  toggle.ariaExpanded = String(!folded.has(key));
  return element("li", `${SYSTEM_ID} pen-kind`, toggle);
}

function addGroups(put: Put, combat: Combat.Implementation, rows: readonly Row[]): void {
  const kindIn = ({ combatant }: Row): string => kindOf(combatant.name ?? "");
  for (const side of runsOf(rows, ({ combatant }) => combatantSide(combatant))) {
    const first = side[0];
    // An earlier draw may have put a group's heading above this row. The side's heading goes above that.
    const above = first.node.previousElementSibling;
    put(`side ${first.combatant.id}`, sideHeading(side), (fresh) =>
      (above?.matches(".pen-kind") ? above : first.node).before(fresh),
    );
    for (const run of runsOf(side, kindIn)) {
      const [{ combatant, node }] = run;
      const key = `fold ${combat.id} ${combatantSide(combatant)} ${kindIn(run[0])}`;
      if (run.length > 1)
        put(`kind ${combatant.id}`, kindHeading(key, kindIn(run[0]), run), (fresh) => node.before(fresh));
      for (const row of run) row.node.classList.toggle("pen-folded", run.length > 1 && folded.has(key));
    }
  }
}

function addVitals(put: Put, { combatant: { id, actor }, node }: Row): void {
  const creature: unknown = actor;
  if (!game.user.isGM || !isCreature(creature)) return;
  const { value, max } = creature.system.hp;
  const conditions = [...creature.statuses].filter(isCondition).map((key) => conditionName(key, creature));
  const hp = element("span", "hp", t("Fight.hp", { value, max }));
  hp.style.setProperty("--share", `${Math.round((100 * value) / Math.max(1, max))}%`);
  const vitals = element(
    "div",
    `${SYSTEM_ID} pen-vitals`,
    hp,
    conditions.length > 0 && element("span", "", conditions.join(", ")),
  );
  put(`vitals ${id}`, vitals, (fresh) => node.querySelector(".token-name")?.append(fresh));
}

function commands(combat: Combat.Implementation): HTMLElement {
  const monsters = button({
    key: "monsters' turn",
    content: [glyph("fa-solid fa-dragon"), t("Turn.title")],
    primary: combat.combatant?.actor?.type === "monster",
    // Not awaited: a second press brings the open plan forward.
    run: () => void openMonstersTurn(),
  });
  const next = button({
    key: `next side ${combat.id}`,
    content: [t("Fight.nextSide"), glyph("fa-solid fa-forward")],
    obstacle: awaitsOrder(combat) ? t("Fight.awaitsOrder") : null,
    run: () => nextSide(combat),
  });
  return element("div", `${SYSTEM_ID} pen-commands`, monsters, !isOn("individualInitiative") && next);
}

export function addToTracker(tracker: { viewed: Combat.Implementation | null }, root: HTMLElement): void {
  keepDrawn(root, (put) => {
    const combat = tracker.viewed;
    if (!combat) return;
    const rows = rowsIn(root, combat);
    // Under individual initiative the sides are shuffled together, and the order matters more.
    if (!isOn("individualInitiative")) addGroups(put, combat, rows);
    for (const row of rows) addVitals(put, row);
    if (game.user.isGM && combat.started)
      put("commands", commands(combat), (fresh) => root.querySelector(".combat-controls")?.before(fresh));
  });
}
