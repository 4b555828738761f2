import { DATA_VERSION, worldDataVersion } from "../../data-version.ts";
import { t } from "../../i18n.ts";
import { currentRulesetId } from "../../settings.ts";
import { assumptionChecks } from "./assumption-checks.ts";
import { campaignChecks } from "./campaign-checks.ts";
import { expectSame, NotTried, present, type Check } from "./check.ts";
import { packChecks, sheetChecks } from "./content-checks.ts";
import { detachedCheck } from "./detached-check.ts";
import { playChecks } from "./play-checks.ts";
import { buildStage, clearStage, leftovers, type Stage } from "./stage.ts";
import { windowChecks } from "./window-checks.ts";

export interface CheckResult {
  name: string;
  state: "passed" | "failed" | "untried";
  /** What went wrong, or why it wasn't tried. */
  reason: string;
  /** Where the fault was thrown. */
  trace: string;
}

const TRACE_LINES = 4;

export function allChecks(): Check[] {
  let built: Stage | undefined;
  const stage = (): Stage => present("stage", built);
  return [
    detachedCheck(),
    ...packChecks(),
    {
      name: t("SelfCheck.setUp"),
      async run() {
        await clearStage();
        built = await buildStage();
      },
    },
    ...campaignChecks(stage),
    ...playChecks(stage),
    ...sheetChecks(stage),
    ...windowChecks(stage),
    ...assumptionChecks(stage),
    {
      name: t("SelfCheck.cleanUp"),
      async run() {
        await clearStage();
        expectSame("leftovers", leftovers(), 0);
      },
    },
  ];
}

/** Never throws, so that the clean-up is always reached. */
export async function attempt({ name, run }: Check): Promise<CheckResult> {
  const errors: unknown[] = [];
  // Foundry catches what goes wrong in hooks and data preparation, and tells only this hook.
  const hook = Hooks.on("error", (...args) => void errors.push(args[1]));
  await run().catch((error: unknown) => errors.push(error));
  Hooks.off("error", hook);
  const [first] = errors;
  if (errors.length === 0) return { name, state: "passed", reason: "", trace: "" };
  if (first instanceof NotTried) return { name, state: "untried", reason: first.message, trace: "" };
  const { message, stack = "" } = first instanceof Error ? first : new Error(String(first));
  // A report is pasted in public, and the server's address is the GM's own business.
  const trace = stack
    .replaceAll(location.origin, "")
    .split("\n")
    .slice(1, 1 + TRACE_LINES)
    .join("\n");
  return { name, state: "failed", reason: message || t("SelfCheck.failed"), trace };
}

function those(results: readonly CheckResult[], wanted: CheckResult["state"]): CheckResult[] {
  return results.filter(({ state }) => state === wanted);
}

export function verdictOf(results: readonly CheckResult[]): string {
  const [failed, untried] = [those(results, "failed").length, those(results, "untried").length];
  const verdict = t(failed ? "SelfCheck.someFailed" : "SelfCheck.allPassed", {
    failed,
    count: results.length - untried,
  });
  return untried ? t("SelfCheck.someUntried", { verdict, untried }) : verdict;
}

/** Plain text for a bug report. It holds nothing of the world but its settings and modules. */
export function reportOf(results: readonly CheckResult[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Pennetra ${game.system.version}, Foundry ${game.release.version}, ${currentRulesetId()}, ${game.i18n.lang}`,
    t("SelfCheck.format", { world: worldDataVersion(), system: DATA_VERSION }),
    t("SelfCheck.modules", { modules: modules.join(", ") || t("SelfCheck.noModules") }),
    navigator.userAgent,
    "",
    verdictOf(results),
    ...those(results, "failed").map(({ name, reason, trace }) => `✗ ${name}: ${reason}\n${trace}`),
    ...those(results, "untried").map(({ name, reason }) => `– ${name}: ${reason}`),
    ...those(results, "passed").map(({ name }) => `✓ ${name}`),
    "",
    t("SelfCheck.never"),
  ].join("\n");
}
