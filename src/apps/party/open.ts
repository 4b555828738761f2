export async function openParty(): Promise<void> {
  await (await import("./party-window.ts")).showParty();
}

export async function passDungeonTurn(): Promise<void> {
  await (await import("../../play/exploring/dungeon-turn.ts")).passDungeonTurn();
}
