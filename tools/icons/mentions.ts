import { SYSTEM_URL } from "../files.ts";

export interface Picture {
  shape: "icons" | "tokens";
  /** Its name on game-icons.net. */
  name: string;
  /** As `#rrggbb`. */
  color?: string | undefined;
}

// A stylesheet reaches the pictures by a relative URL, and everything else through the system's folder.
const PATH =
  /(?:systems\/pennetra|url\(["']?(?:\.\.\/)*\.\.)\/(icons|tokens)\/([a-z0-9-]+)(?:\.([0-9a-f]{6}))?\.svg/g;
const CALL = /(?<![\w.#])(icon|portrait)\(\s*"([a-z0-9-]+)"\s*,?\s*\)/g;

export function pictureFile({ shape, name, color }: Picture): string {
  return `${shape}/${name}${color ? `.${color.slice(1)}` : ""}.svg`;
}

export function pictureUrl(picture: Picture): string {
  return `${SYSTEM_URL}/${pictureFile(picture)}`;
}

/** The pictures that some source text asks the build to draw. */
export function picturesIn(text: string): Picture[] {
  const paths = [...text.matchAll(PATH)].map(([, shape, name = "", hex]): Picture => {
    return { shape: shape === "tokens" ? "tokens" : "icons", name, color: hex && `#${hex}` };
  });
  const calls = [...text.matchAll(CALL)].flatMap(([, call, name = ""]) =>
    (call === "portrait" ? (["icons", "tokens"] as const) : (["icons"] as const)).map((shape): Picture => ({
      shape,
      name,
    })),
  );
  return [...paths, ...calls];
}
