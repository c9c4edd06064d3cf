import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import type { Plugin } from "vite";

const PAPER = "#F7F1E5";

/** Draws `public/icon.svg` as the PNG files that home screens ask for. */
export function icons(): Plugin {
  return {
    name: "icons",
    generateBundle() {
      const icon = readFileSync(new URL("../public/icon.svg", import.meta.url), "utf8");
      // A launcher may crop a maskable icon to a circle, so it gets a wider margin.
      const maskable = icon.replace(/viewBox="[^"]*"/, 'viewBox="-140 -140 680 680"');
      const pictures: [name: string, svg: string, size: number, background?: string][] = [
        ["180", icon, 180, PAPER],
        ["192", icon, 192],
        ["512", icon, 512],
        ["maskable", maskable, 512, PAPER],
      ];
      for (const [name, svg, size, background] of pictures) {
        const drawing = new Resvg(svg, {
          background,
          fitTo: { mode: "width", value: size },
          font: { loadSystemFonts: false },
        });
        const source = drawing.render().asPng();
        this.emitFile({ type: "asset", fileName: `icon-${name}.png`, source });
      }
    },
  };
}
