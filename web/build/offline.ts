import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";
import { filesIn } from "./files.ts";

/** Writes the service worker, with the list of this build's files and a hash of their content. */
export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "dist" }) {
      // The page keeps the book itself, and the system keeps the PNG icons.
      const files = filesIn(dir).filter((file) => !/\.(bin|png)$/.test(file));
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = { version: hash.digest("hex").slice(0, 16), files };

      const source = readFileSync(new URL("../src/workers/offline.worker.ts", import.meta.url));
      const { code } = await transformWithOxc(source.toString(), "offline.worker.ts");
      writeFileSync(join(dir, "offline.js"), `const BUILD = ${JSON.stringify(build)};\n${code}`);
    },
  };
}
