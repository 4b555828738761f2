import { CACHE, exists, filesUnder, readJson, readText, SYSTEM, write } from "../files.ts";
import { credits, readArtists } from "./credits.ts";
import { drawTile, drawToken } from "./draw.ts";
import { pictureFile, picturesIn } from "./mentions.ts";

const SOURCES = ["src", "templates", "styles", "table/server", `${CACHE}/packs`];
const SYSTEM_IMAGE = /systems\/pennetra\/([\w./-]+\.(?:svg|png|webp|jpe?g|avif))/g;

type IconSet = { icons: Record<string, { body: string }> };

/** Draws and credits every picture that the sources mention, then checks that no image is missing. */
export function buildImages(): void {
  const { icons } = readJson<IconSet>("node_modules/@iconify-json/game-icons/icons.json");
  const sources = SOURCES.flatMap(filesUnder).map((file) => ({ file, text: readText(file) }));
  const drawn: string[] = [];
  const faults: string[] = [];

  for (const { file, text } of sources) {
    for (const picture of picturesIn(text)) {
      const body = icons[picture.name]?.body;
      if (!body) {
        faults.push(`${sourceOf(file)}: game-icons.net has no icon named ${picture.name}.`);
        continue;
      }
      const draw = picture.shape === "tokens" ? drawToken : drawTile;
      write(`${SYSTEM}/${pictureFile(picture)}`, draw(body, picture.color));
      drawn.push(picture.name);
    }
  }
  if (faults.length === 0) {
    for (const { file, text } of sources) {
      faults.push(
        ...missingImages(text).map((image) => `${sourceOf(file)}: the image ${image} does not exist.`),
      );
    }
  }
  if (faults.length > 0) throw new Error([...new Set(faults)].join("\n"));
  write(`${SYSTEM}/CREDITS.md`, credits(drawn, readArtists()));
}

export function missingImages(text: string): string[] {
  const images = [...text.matchAll(SYSTEM_IMAGE)].map(([, image = ""]) => image);
  // A capital marks a placeholder in a comment, such as icons/NAME.svg.
  return images.filter((image) => !/\/[A-Z]+\.svg$/.test(image) && !exists(`${SYSTEM}/${image}`));
}

/** The file to edit, for a pack document that was read in its expanded form. */
function sourceOf(file: string): string {
  return file.startsWith(CACHE) ? file.slice(CACHE.length + 1).replace(/\.json$/, ".yaml") : file;
}
