import { createReadStream } from "node:fs";
import iconv from "iconv-lite";
import { detect } from "jschardet";
import { MAX_BYTES } from "../src/statblock/index.ts";

const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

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
  return iconv.decode(bytes, detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? "utf-8");
}
