import { parrierOf, protectionOf } from "../../../data/actor/combat-numbers.ts";
import type { Creature } from "../../../data/guards.ts";
import { usesThisRound } from "../../../documents/round-uses.ts";
import { signed, t } from "../../../i18n.ts";
import { directionName, turnShield } from "../../../play/actions/tower-shield.ts";
import {
  armorBands,
  coverageFactor,
  hasRegions,
  type Region,
  type ArmorSide,
} from "../../../rules/coverage.ts";
import { defenderAgainst } from "../../../rules/defense.ts";
import { PARRY_POOLS } from "../../../rules/parry.ts";
import { reasonOf } from "../../common/explain.ts";
import { fieldView } from "../../common/field-view.ts";
import { figureView, shadeOf } from "./figure.ts";

/** In Foundry's degrees, as they lie around the compass: row by row, from the northwest. */
const FACINGS = [135, 180, 225, 90, 270, 45, 0, 315];

function compassView(actor: Creature): object {
  const facing = actor.system.shieldFacing;
  return {
    degrees: facing,
    label: t("Sheet.Tower.faces", { direction: directionName(facing) }),
    turns: FACINGS.map((degrees) => ({
      ...turnShield(actor, degrees),
      degrees,
      label: t("Sheet.Tower.turn", { direction: directionName(degrees) }),
      pressed: degrees === facing,
    })),
  };
}

function armorView(actor: Creature): object {
  const protection = protectionOf(actor);
  const { armor, drVersus } = protection;
  const bands = armorBands(armor);
  const drAt = (side: ArmorSide, region: Region): number | null => {
    const covering = armor.filter(({ coverage }) => coverage[side].includes(region));
    return covering.length ? Math.max(...covering.map(({ dr }) => dr)) : null;
  };
  const isMarked = armor.some(({ coverage }) => hasRegions(coverage));
  const always = defenderAgainst(protection, {
    harms: drVersus.map(({ type }) => type),
    ranged: false,
  }).otherDr;
  const onArmor = armor.flatMap(({ name, drVersus: typed }) =>
    typed.map(({ type, dr }) => ({ name: t("Sheet.PieceAgainst", { name, type }), dr: signed(dr) })),
  );
  return {
    figure: isMarked || actor.type === "character" ? figureView(drAt, false) : null,
    coverage: coverageFactor(bands),
    layers: [
      ...bands.map(({ name, dr }) => ({ name, dr, shade: shadeOf(dr) })),
      ...onArmor,
      ...always.map((term) => ({ name: reasonOf(term), dr: signed(term.amount) })),
    ],
  };
}

/** The side panel under Dodge & Parry. */
export function defensesView(actor: Creature): object {
  const { pools, shield } = parrierOf(actor);
  const parries = PARRY_POOLS.filter((pool) => pools[pool] > 0).map((pool) => {
    const left = Math.max(0, pools[pool] - usesThisRound(actor, pool));
    return {
      label: t(`Sheet.Pool.${pool}`),
      count: t("Sheet.Left", { left, max: pools[pool] }),
      pips: Array.from({ length: pools[pool] }, (_, index) => ({ full: index < left })),
    };
  });
  return {
    stance: fieldView(actor, "stance"),
    parries,
    compass: shield?.tower && actor.isOwner ? compassView(actor) : null,
    ...armorView(actor),
  };
}
