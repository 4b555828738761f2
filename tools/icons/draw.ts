/** Every game-icons.net picture is drawn in a square of this size. Foundry's canvas needs it as attributes. */
const SIZE = 512;
const IVORY = "#f6ecd6";
const INK = "#14110f";

export const DEFAULT_TILE = "#46505e";
export const DEFAULT_RING = "#9c2f28";

/** A pale picture on its own dark ground, so that it reads in a light theme and a dark one. */
export function drawTile(picture: string, color: string = DEFAULT_TILE): string {
  return svg(picture, [
    glow(mix(color, IVORY, 0.08), mix(color, INK, 0.62)),
    `<rect width="512" height="512" rx="56" fill="url(#glow)"/>`,
    `<rect x="14" y="14" width="484" height="484" rx="44" fill="none" stroke="${IVORY}" stroke-opacity=".28" stroke-width="7"/>`,
    raised(0.76),
  ]);
}

export function drawToken(picture: string, ring: string = DEFAULT_RING): string {
  return svg(picture, [
    glow(mix(ring, INK, 0.35), mix(ring, INK, 0.85)),
    `<linearGradient id="ring" x2="0" y2="1"><stop stop-color="${mix(ring, IVORY, 0.4)}"/><stop offset=".5" stop-color="${ring}"/><stop offset="1" stop-color="${mix(ring, INK, 0.3)}"/></linearGradient>`,
    `<circle cx="256" cy="256" r="252" fill="${INK}"/>`,
    `<circle cx="256" cy="256" r="244" fill="url(#ring)"/>`,
    `<circle cx="256" cy="256" r="214" fill="url(#glow)" stroke="${INK}" stroke-width="8"/>`,
    `<clipPath id="face"><circle cx="256" cy="256" r="210"/></clipPath>`,
    `<g clip-path="url(#face)">${raised(0.64)}</g>`,
  ]);
}

function svg(picture: string, parts: string[]): string {
  const shape = `<defs><g id="picture">${picture.replaceAll(' fill="currentColor"', "")}</g></defs>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="0 0 ${SIZE} ${SIZE}">${shape}${parts.join("")}</svg>\n`;
}

function glow(centre: string, edge: string): string {
  return `<radialGradient id="glow" cy=".36" r=".8"><stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/></radialGradient>`;
}

/** The picture, centred at a scale, over its own shadow. */
function raised(scale: number): string {
  const margin = Math.round((SIZE * (1 - scale)) / 2);
  return `<g transform="translate(${margin} ${margin}) scale(${scale})"><use href="#picture" y="12" fill="${INK}" opacity=".55"/><use href="#picture" fill="${IVORY}"/></g>`;
}

function mix(from: string, to: string, share: number): string {
  const channel = (color: string, start: number): number =>
    Number.parseInt(color.slice(start, start + 2), 16);
  const channels = [1, 3, 5].map((start) =>
    Math.round(channel(from, start) * (1 - share) + channel(to, start) * share),
  );
  return `#${Buffer.from(channels).toString("hex")}`;
}
