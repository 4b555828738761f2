import { conditionName } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { postNotice } from "../../play/notice.ts";
import { isSecondClick } from "../common/input.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { MINUTES_IN_HOUR, parseLink, type BrokenLink, type Hazard, type Link, type Remedy } from "./parse.ts";
import { rollLink } from "./roll.ts";

const ICONS = {
  save: "shield-halved",
  check: "dice-d20",
  hazard: "burst",
  remedy: "heart",
  treasure: "sack-dollar",
  broken: "triangle-exclamation",
};

/** As in "Blind for 2 rounds". */
function inflictedBy({ condition: key, lasting: { until, count } }: Hazard): string {
  const condition = key && conditionName(key);
  if (!until) return condition;
  if (until !== "rounds" && until !== "minutes") return t(`Link.Lasting.${until}`, { condition });
  const inHours = until === "minutes" && count % MINUTES_IN_HOUR === 0;
  const length = inHours ? count / MINUTES_IN_HOUR : count;
  const [one, many] = inHours ? ["hour", "hours"] : [until === "rounds" ? "round" : "minute", until];
  return t(`Link.Lasting.${length > 1 ? many : one}`, { condition, count: length });
}

function remedyLabel({ formula, cures }: Remedy): string {
  if (!cures) return t("Link.heal", { formula });
  return t(formula ? "Link.healAndCure" : "Link.cure", { formula, condition: conditionName(cures) });
}

function labelOf(link: Link): string {
  if (link.kind === "treasure") return t("Link.treasure");
  if (link.kind === "remedy") return remedyLabel(link.remedy);
  if (link.kind === "check") return t("Link.check", { ability: t(`Ability.${link.ability}.name`) });
  if (link.kind === "save")
    return t(link.against ? "Link.saveAgainst" : "Link.save", { dc: link.dc, against: link.against });
  const { formula, damageType, save } = link.hazard;
  const damage = t(damageType ? "Link.typedDamage" : "Link.damage", { formula, type: damageType });
  const inflicted = inflictedBy(link.hazard);
  const harm =
    inflicted && formula ? t("Link.withCondition", { damage, condition: inflicted }) : inflicted || damage;
  return save.dc
    ? t(save.damage === "half" ? "Link.saveHalves" : "Link.saveAvoids", { harm, dc: save.dc })
    : harm;
}

/** Not a button, which Foundry disables in a journal that the reader can't edit. */
function control(action: "roll" | "request", icon: string, ...text: string[]): HTMLElement {
  const anchor = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  Object.assign(anchor.dataset, { penLink: action, keyboardFocus: "true" });
  const picture = Object.assign(document.createElement("i"), {
    className: `fa-solid fa-${icon}`,
    ariaHidden: "true",
  });
  anchor.append(picture, ...text);
  return anchor;
}

function requestControl(label: string): HTMLElement {
  const anchor = control("request", "comment");
  anchor.dataset.tooltipText = anchor.ariaLabel = t("Link.request", { label });
  return anchor;
}

export async function drawLink([whole, kind, words, ownLabel]: RegExpMatchArray): Promise<HTMLElement> {
  await loadWindowStyles("links");
  const source = `${kind} ${words}`;
  const link: Link | BrokenLink = parseLink(source);
  const label = link.kind === "broken" ? whole : (ownLabel ?? labelOf(link));
  const element = Object.assign(document.createElement("span"), { className: `pen-link ${link.kind}` });
  Object.assign(element.dataset, { source, label, written: whole });
  element.append(control("roll", ICONS[link.kind], label));
  if (game.user.isGM && link.kind !== "broken" && link.kind !== "treasure")
    element.append(requestControl(label));
  return element;
}

async function follow(anchor: HTMLElement): Promise<void> {
  const { source = "", label = "", written = "" } = anchor.parentElement?.dataset ?? {};
  if (anchor.dataset.penLink === "roll") return rollLink(parseLink(source), label);
  await postNotice({
    title: t("Link.requested"),
    icon: "fa-solid fa-comment",
    link: written,
    mode: "public",
  });
}

function press(anchor: HTMLElement): void {
  void once(`link ${anchor.dataset.penLink} ${anchor.parentElement?.dataset.written}`, () => follow(anchor));
}

function onClick(this: HTMLElement, event: MouseEvent): void {
  if (!isSecondClick(event)) press(this);
}

function onKey(this: HTMLElement, event: KeyboardEvent): void {
  if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  press(this);
}

/** Foundry calls this each time the link joins a page. Adding the same listener again does nothing. */
export function bindLink(element: HTMLElement): void {
  for (const anchor of element.querySelectorAll<HTMLElement>("[data-pen-link]")) {
    anchor.addEventListener("click", onClick);
    anchor.addEventListener("keydown", onKey);
  }
}
