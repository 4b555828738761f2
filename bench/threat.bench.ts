import { filesUnder, readText } from "../tools/files.ts";
import { Proving, tableAt } from "../tools/threat.ts";

const FIGHTS = 500;
const LEVELS = [2, 4, 6, 8];

const inHundred = (share: number): string => `${Math.round(100 * share)}%`.padStart(5);

console.log("Each table's rolls that are easy, even and deadly for the level that it names");
for (const file of filesUnder("packs/encounters")) {
  const table = tableAt(file);
  const shares = await new Proving(table.level, FIGHTS).sharesOf(table);
  console.log(`  ${file.padEnd(32)} level ${table.level} ${Object.values(shares).map(inHundred).join("")}`);
}

console.log(`Wins against one monster of level 9 or more, for characters of levels ${LEVELS.join(", ")}`);
const parties = LEVELS.map((level) => new Proving(level, FIGHTS));
for (const file of filesUnder("packs/monsters").filter((each) =>
  /^ {2}level: (9|1\d)$/m.test(readText(each)),
)) {
  const address = file.slice("packs/".length, -".yaml".length);
  console.log(
    `  ${address.padEnd(32)} ${parties.map((party) => inHundred(party.fight(address).win.value)).join("")}`,
  );
}
