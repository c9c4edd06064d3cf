import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Every file under `folder`, as sorted relative URLs. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
}
