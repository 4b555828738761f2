import { readText } from "../files.ts";

export const ARTISTS_FILE = "tools/icons/artists.tsv";

/** Each icon's artist, by the name of their folder on game-icons.net. */
export function readArtists(): Map<string, string> {
  const rows = readText(ARTISTS_FILE)
    .split("\n")
    .map((line) => line.trim().split("\t"));
  return new Map(rows.flatMap(([icon, artist]) => (icon && artist ? [[icon, artist] as const] : [])));
}

/** The attribution that the icons' licence requires. Throws if an icon has no artist. */
export function credits(icons: string[], artists: Map<string, string>): string {
  const names = [...new Set(icons)].sort();
  const uncredited = names.filter((name) => !artists.has(name));
  if (uncredited.length > 0) {
    throw new Error(`No artist for ${uncredited.join(", ")}. Add a row for each to ${ARTISTS_FILE}.`);
  }
  const lines = [...new Set(names.map((name) => artists.get(name) ?? ""))].sort().map((artist) => {
    return `- **${artist}**: ${names.filter((name) => artists.get(name) === artist).join(", ")}`;
  });
  return `# Credits

Pennetra's own code and text are under the MIT licence, in LICENSE.

## Font

Cinzel, by the Cinzel Project Authors, under the SIL Open Font License 1.1, in fonts/OFL.txt.

## Icons and tokens

The pictures in icons/ and tokens/ come from <https://game-icons.net>, under
[CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). They were recoloured and set on a tile or in a ring.
By artist:

${lines.join("\n")}
`;
}
