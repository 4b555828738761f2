import { writeJson } from "./files.ts";
import { generatedFiles } from "./generated.ts";

for (const [file, content] of Object.entries(await generatedFiles())) {
  writeJson(file, content);
  console.log(`Wrote ${file}`);
}
