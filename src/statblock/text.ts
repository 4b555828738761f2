const MARKUP =
  /<\/?(?:b|i|u|em|strong|span|a|p|div|br|hr|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|sup|sub|small|ins|del|code|font|center|details|summary)(?:\s[^<>]{0,200})?\/?>/gi;
const TERMINAL_COLOR = /(?!\s)\p{Cc}\[[\d;]{1,20}m/gu;
const MARKDOWN_LINK =
  /\[([^[\]\n]{1,80})\]\((?=[^\s()]{0,200}[/#.])(?:[^\s()]|\([^\s()]{1,40}\)){1,200}(?: "[^"\n]{1,80}")?\)/g;
const ENTITIES: Record<string, string> = {
  amp: "&",
  times: "×",
  frac12: "½",
  minus: "-",
  ndash: "-",
  mdash: "-",
  rsquo: "'",
  quot: '"',
  "#39": "'",
};

export const blank = (text: string): string => " ".repeat(text.length);

function tagAsSpace(tag: string): string {
  if (/^<\/t[dh]/i.test(tag)) return "\t".padEnd(tag.length);
  return /^<(?:br|\/(?:p|div|li|tr|h\d))/i.test(tag) ? "\n".padEnd(tag.length) : blank(tag);
}

/**
 * Evens out typography and blanks markup. Every character keeps its position, so a range of the
 * result is also a range of the original. Cell borders become tabs and list marks become "•".
 */
export function plainText(original: string): string {
  return original
    .replace(/\r\n/g, " \n")
    .replace(/[\r\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\S\n\t ]|[\u200b\u200e\u200f\u2060`]/g, " ")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’′]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[✕✖⨯]/g, "×")
    .replace(TERMINAL_COLOR, blank)
    .replace(MARKUP, tagAsSpace)
    .replace(/&(#?\w{2,6});/g, (all, name: string) => (ENTITIES[name] ?? "").padEnd(all.length))
    .replace(/!\[[^[\]\n]{0,80}\]\([^()\n]{1,200}\)/g, blank)
    .replace(MARKDOWN_LINK, (all, words: string) => ` ${words}`.padEnd(all.length))
    .replace(/^[ \t>]+/gm, (margin) => margin.replaceAll(">", " "))
    .replace(/^[ \t|+:=_*~─-╿-]{3,}$/gm, blank)
    .replace(/^( {0,12})[-*▶▷►▪●◆·](?= )/gm, "$1•")
    .replace(/(?<=\S )[·•●◆](?=\s)/g, ";")
    .replace(/(?<=\d)\*(?=\d)/g, "×")
    .replace(/[*\\]|(?<![a-z\d])_|_(?![a-z\d])/gi, " ")
    .replace(/[|│║]/g, "\t");
}

/** One line with single spaces, and with the words that a PDF broke put together again. */
export function oneLine(text: string): string {
  return text
    .replace(/\u00ad\s*/g, "")
    .replace(/(?<=[a-z]) ?- ?\n ?(?=[a-z])/g, "")
    .replace(/(?<=\d-) ?\n ?(?=\d)/g, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\s\p{Cc}]{2,}|(?! )[\s\p{Cc}]/gu, " ")
    .trim();
}

const EDGE = new Set(" ,;:.•#-/&=");

export function trimPunctuation(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGE.has(text.charAt(start))) start++;
  while (end > start && EDGE.has(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function bracketStep(character: string): number {
  if (character === "(" || character === "[") return 1;
  return character === ")" || character === "]" ? -1 : 0;
}

/** How many more brackets open than close. */
export function bracketDepth(text: string): number {
  let depth = 0;
  for (const character of text) depth += bracketStep(character);
  return depth;
}

export const wordCount = (text: string): number => text.split(" ").length;

const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
export const NUMBER = `(?:\\d{1,3}|${NUMBER_WORDS.join("|")})`;

/** The value of something that matched `NUMBER`. */
export function numberOf(text: string): number {
  return NUMBER_WORDS.indexOf(text.toLowerCase()) + 1 || Number(text);
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
