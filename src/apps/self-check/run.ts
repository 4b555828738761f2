import { DATA_VERSION, worldDataVersion } from "../../data-version.ts";
import { t } from "../../i18n.ts";
import { currentRulesetId } from "../../settings.ts";
import { campaignChecks } from "./campaign-checks.ts";
import { expectSame, present, type Check } from "./check.ts";
import { packChecks, sheetChecks } from "./content-checks.ts";
import { playChecks } from "./play-checks.ts";
import { buildStage, clearStage, leftovers, type Stage } from "./stage.ts";
import { windowChecks } from "./window-checks.ts";

export interface Result {
  name: string;
  /** Blank when it passed. */
  fault: string;
  /** Where the fault was thrown. */
  trace: string;
}

const TRACE_LINES = 4;

export function allChecks(): Check[] {
  let built: Stage | undefined;
  const stage = (): Stage => present("stage", built);
  return [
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
export async function attempt({ name, run }: Check): Promise<Result> {
  const errors: unknown[] = [];
  // Foundry catches what goes wrong in hooks and data preparation, and tells only this hook.
  const hook = Hooks.on("error", (...args) => void errors.push(args[1]));
  await run().catch((error: unknown) => errors.push(error));
  Hooks.off("error", hook);
  const [first] = errors;
  if (errors.length === 0) return { name, fault: "", trace: "" };
  const { message, stack = "" } = first instanceof Error ? first : new Error(String(first));
  // A report is pasted in public, and the server's address is the GM's own business.
  const trace = stack
    .replaceAll(location.origin, "")
    .split("\n")
    .slice(1, 1 + TRACE_LINES)
    .join("\n");
  return { name, fault: message || t("SelfCheck.failed"), trace };
}

export function verdictOf(results: readonly Result[]): string {
  const failed = results.filter(({ fault }) => fault).length;
  return t(failed ? "SelfCheck.someFailed" : "SelfCheck.allPassed", { failed, count: results.length });
}

/** Plain text for a bug report. It holds nothing of the world but its settings and modules. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Pennetra ${game.system.version}, Foundry ${game.release.version}, ${currentRulesetId()}, ${game.i18n.lang}`,
    t("SelfCheck.format", { world: worldDataVersion(), system: DATA_VERSION }),
    t("SelfCheck.modules", { modules: modules.join(", ") || t("SelfCheck.noModules") }),
    navigator.userAgent,
    "",
    verdictOf(results),
    ...results.flatMap(({ name, fault, trace }) => (fault ? `✗ ${name}: ${fault}\n${trace}` : [])),
    ...results.flatMap(({ name, fault }) => (fault ? [] : `✓ ${name}`)),
  ].join("\n");
}
