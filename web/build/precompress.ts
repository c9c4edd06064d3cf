import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { filesIn } from "./files.ts";

/** Puts a `.br` and a `.gz` beside each file that shrinks, for the relay and hosts like it. */
export function precompress(): Plugin {
  // The best Brotli takes seconds, which is not worth it for a game on this machine.
  const quality = process.env.FOUR_QUICK ? 4 : constants.BROTLI_MAX_QUALITY;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  return {
    name: "precompress",
    writeBundle: {
      order: "post",
      sequential: true,
      handler({ dir = "dist" }) {
        for (const file of filesIn(dir).filter((file) => !file.endsWith(".png"))) {
          const plain = readFileSync(join(dir, file));
          const gzip = gzipSync(plain, { level: constants.Z_BEST_COMPRESSION });
          if (gzip.length >= plain.length * 0.9) continue;
          writeFileSync(join(dir, `${file}.gz`), gzip);
          writeFileSync(join(dir, `${file}.br`), brotliCompressSync(plain, { params }));
        }
      },
    },
  };
}
