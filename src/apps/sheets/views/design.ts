import type { Monster } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { CHECKLIST_POINTS, reviewChecklist, TACTICS, type ChecklistPoint } from "../../../rules/checklist.ts";
import { fieldView, rowsView, type FieldView } from "../../common/field-view.ts";
import { idleWeaknesses } from "./idle-weaknesses.ts";

function fieldsByPoint(actor: Monster): Record<ChecklistPoint, FieldView[]> {
  const prose = (path: string, own: Partial<FieldView> = {}): FieldView =>
    fieldView(actor, path, { kind: "prose", span: 4, ...own });
  const answer = (point: ChecklistPoint, path: string = point): FieldView =>
    prose(path, { label: t(`Checklist.Point.${point}.name`), unlabelled: true });
  const sorted = (point: ChecklistPoint): FieldView[] => [
    fieldView(actor, `${point}.kinds`, { unlabelled: true }),
    answer(point, `${point}.text`),
  ];
  const lines = (path: string, noun: string): FieldView =>
    rowsView(actor, path, (row, index) => [
      prose(row, { label: `${t(`Sheet.Row.${noun}`)} ${index + 1}`, unlabelled: true }),
    ]);
  const weaknesses = rowsView(actor, "weaknesses", (row) => [
    prose(`${row}.text`, { span: 2 }),
    prose(`${row}.clue`, { span: 2 }),
    ...["kind", "multiplier", "tags", "circumstance"].map((key) => fieldView(actor, `${row}.${key}`)),
    fieldView(actor, `${row}.stopsOthers`, { span: 4 }),
  ]);
  return {
    concept: [answer("concept")],
    powers: [answer("powers")],
    tactics: TACTICS.map((key, index) =>
      prose(`tactics.${key}`, { label: t(`Checklist.Tactics.${key}`), span: index ? 2 : 4 }),
    ),
    environment: sorted("environment"),
    weaknesses: [{ ...weaknesses, unlabelled: true }],
    endings: [answer("endings")],
    dungeon: sorted("dungeon"),
    world: [prose("world.life"), lines("world.origins", "origin"), prose("world.lead")],
    threats: sorted("threats"),
    surprises: [{ ...lines("surprises", "surprise"), unlabelled: true }],
    rewards: [answer("rewards")],
  };
}

/** The design tab, which walks an author through the Monster Checklist. */
export function designView(actor: Monster): object {
  const { missing, onlyHardLocks } = reviewChecklist(actor.system);
  const fields = fieldsByPoint(actor);
  const total = CHECKLIST_POINTS.length;
  const idle = idleWeaknesses(actor);
  const warnings = [
    ...idle.flatMap(({ text, isFault }) => (isFault ? text : [])),
    ...(onlyHardLocks ? [t("Checklist.OnlyHardLocks")] : []),
  ];
  const remarks = idle.flatMap(({ text, isFault }) => (isFault ? [] : text));
  return {
    progress: t("Checklist.Progress", { done: total - missing.length, total }),
    points: CHECKLIST_POINTS.map((point) => ({
      point,
      title: t(`Checklist.Point.${point}.name`),
      hint: t(`Checklist.Point.${point}.hint`),
      missing: missing.includes(point),
      ...(point === "weaknesses" && { warning: warnings[0], warnings, remarks }),
      fields: fields[point],
    })),
  };
}
