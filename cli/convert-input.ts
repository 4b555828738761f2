import { createReadStream } from "node:fs";
import { MAX_BYTES } from "../src/statblock/index.ts";

/** The 0x80 to 0x9f of Windows-1252, which Node 20's decoder reads as Latin-1. */
const WINDOWS_MARKS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** The bytes of a file or of standard input, or null as soon as there are too many. */
export async function readBytes(file: string): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_BYTES) return null;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Can't read ${file}: ${REASONS[code] ?? message}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

/** Text as editors save it: UTF-8, UTF-16 either way round, or Windows-1252. */
export function decode(bytes: Buffer): string {
  const head = bytes.toString("latin1", 0, 8);
  if (/^(?:%PDF-|PK\p{Cc}{2}|\{\\rtf)/u.test(head))
    throw new Error("This is a PDF, office or zip file, not plain text. Copy its text into a text file.");
  if (head.startsWith("\xff\xfe") || (bytes[1] === 0 && bytes[3] === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if (head.startsWith("\xfe\xff") || (bytes[0] === 0 && bytes[2] === 0))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString("latin1")
      .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_MARKS.charAt(mark.charCodeAt(0) - 0x80));
  }
}
