import type { Character } from "../../data/guards.ts";
import type { ClaimPart, Pile } from "../../data/treasure-schema.ts";
import { NO_COINS, plus, worthOf, type Purse } from "../../rules/coins.ts";
import { splitCoins } from "../../rules/treasure.ts";
import type { Asked } from "../writer/asked.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { deliver } from "../writer/move.ts";
import { whileItExists } from "../writer/writes.ts";
import { isHandedOver, isLoot } from "./loot-card.ts";
import { added, claimed, coinsIn, isEmpty, itemOf, lotsIn, lotsLeft, unclaimed } from "./pile.ts";
import { characterAt, isCount, purseIn, readPurse, setPurse } from "./purses.ts";
import { sharers } from "./shares.ts";
import { changeTreasury, changeTreasuryOnce, treasury } from "./treasury.ts";

export const STASH = "stash";

export interface Take {
  /** A loot card's id, or STASH. */
  from: string;
  /** split: the coins, among the party. rest: all that is left, into the stash. */
  what: "item" | "coins" | "split" | "rest";
  /** The UUID of the character who takes an item or coins. */
  to?: string;
  lot?: string;
  quantity?: number;
  coins?: Purse;
}

type Details = Asked<Take>["details"];

interface Source {
  isLoot: boolean;
  read(): Pile;
  write(pile: Pile): Promise<void>;
}

function sourceOf(from: unknown): Source | null {
  if (from === STASH)
    return { isLoot: false, read: () => treasury().stash, write: (stash) => changeTreasury({ stash }) };
  const card: unknown = game.messages.get(String(from));
  if (!isLoot(card) || !isHandedOver(card)) return null;
  return {
    isLoot: true,
    read: () => card.system,
    async write({ coins, lots, claims }) {
      stopIfSuperseded();
      await card.update({ system: { coins, lots, claims } });
    },
  };
}

function partFor({ uuid, name }: Character, coins: Purse, lots: ClaimPart["lots"] = []): ClaimPart {
  return { to: uuid ?? "", name, coins, lots };
}

function forOne(
  author: User.Implementation,
  { what, to, lot, quantity, coins }: Details,
): ClaimPart[] | string {
  const taker = characterAt(to);
  if (!taker) return "gone";
  if (!taker.testUserPermission(author, "OWNER")) return "notOwner";
  if (what === "item")
    return isCount(quantity) && quantity > 0
      ? [partFor(taker, NO_COINS, [{ lot: String(lot), quantity }])]
      : "notACount";
  const purse = readPurse(coins);
  return purse && worthOf(purse) > 0 ? [partFor(taker, purse)] : "notACount";
}

/** Who is to get what, or a refusal. */
function partsOf(source: Source, author: User.Implementation, details: Details): ClaimPart[] | string {
  const [pile, party] = [source.read(), sharers()];
  // Loot's coins are the whole party's.
  if (details.what === "item" || (details.what === "coins" && !source.isLoot)) return forOne(author, details);
  if (!author.isGM && !party.some(({ member }) => member.testUserPermission(author, "OWNER")))
    return "notInParty";
  if (details.what === "rest" && source.isLoot) {
    const lots = lotsLeft(pile).map(({ id, quantity }) => ({ lot: id, quantity }));
    return isEmpty(pile) ? "taken" : [{ to: "", name: "", coins: pile.coins, lots }];
  }
  if (details.what !== "split") return "unreadable";
  if (worthOf(pile.coins) === 0) return "taken";
  if (party.length === 0) return "noParty";
  const purses = splitCoins(
    pile.coins,
    party.map(({ share }) => share),
  );
  return party
    .map(({ member }, place) => partFor(member, purses[place] ?? NO_COINS))
    .filter(({ coins }) => worthOf(coins) > 0);
}

/** A character's part is either coins or one lot. False if it can't be given. */
async function give(id: string, pile: Pile, part: ClaimPart): Promise<boolean> {
  const taker = characterAt(part.to);
  const [lot] = lotsIn(pile, part);
  let isGiven = false;
  if (!taker) return false;
  await whileItExists(taker, async () => {
    const item = lot && itemOf(lot);
    stopIfSuperseded();
    if (item) isGiven = await deliver(id, item, taker, lot.quantity);
    else if (!lot) isGiven = await setPurse(taker, id, plus(purseIn(taker), part.coins));
  });
  return isGiven;
}

function claimIn({ claims }: Pile, id: string): ClaimPart[] | undefined {
  return claims.find((claim) => claim.id === id)?.parts;
}

/**
 * Takes from loot or from the stash. It can be run twice:
 * 1. One write takes the things out of the pile and records a claim: who is owed what. Nobody else can have them now.
 * 2. Each taker is given their part, marked with the request's id. A part that can't be given goes back.
 * 3. Coins from loot are counted toward XP, and whatever is for the stash goes into it.
 */
export async function take({ id, author, details }: Asked<Take>): Promise<string | null> {
  const source = sourceOf(details.from);
  if (!source) return "cardGone";
  if (!claimIn(source.read(), id)) {
    const parts = partsOf(source, author, details);
    if (typeof parts === "string") return parts;
    const rest = claimed(source.read(), id, parts);
    if (!rest) return "taken";
    await source.write(rest);
  }
  const pile = source.read();
  const parts = claimIn(pile, id);
  if (!parts) return "forbidden";

  const [stashed, owed] = [parts.filter(({ to }) => !to), parts.filter(({ to }) => to)];
  const given = await Promise.all(owed.map((part) => give(id, pile, part)));
  const failed = owed.filter((_, place) => !given[place]);
  if (failed.length > 0) await source.write(unclaimed(source.read(), id, failed));

  const found = source.isLoot ? worthOf(coinsIn(parts)) - worthOf(coinsIn(failed)) : 0;
  if (found > 0 || stashed.length > 0) {
    const lots = stashed.flatMap((part) => lotsIn(pile, part));
    await changeTreasuryOnce(id, (now) => ({
      found: now.found + found,
      stash: added(
        now.stash,
        coinsIn(stashed),
        lots.map((lot) => ({ ...lot, id: foundry.utils.randomID() })),
      ),
    }));
  }
  return failed.length > 0 ? "forbidden" : null;
}
