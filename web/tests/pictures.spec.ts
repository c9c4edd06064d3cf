import { join } from "node:path";
import type { Page } from "@playwright/test";
import { TAKES_PICTURES } from "./support/inspect.ts";
import { expect, PHONE, test } from "./support/test.ts";

/** Only `npm run pictures` writes into the manual: fonts differ from one machine to the next. */
async function picture(page: Page, name: string): Promise<void> {
  const path = join(import.meta.dirname, `../../docs/pictures/web-${name}.png`);
  if (TAKES_PICTURES) await page.screenshot({ path });
}

test("the README's picture of a win is of a real game", async ({ player, page }) => {
  await page.setViewportSize({ width: 1120, height: 640 });
  await player.start({ choose: ["Two players"] });
  await player.play("44455265355643332");
  await expect(player.status).toHaveText(/wins!/);
  await page.mouse.move(0, 0);
  await picture(page, "game");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" });

  test("the README's picture of a review is of a real one", async ({ newcomer, host, page }) => {
    await newcomer.visit(`${host.url}#game/44433665435421575`);
    await expect(page.getByRole("main")).toContainText("decided the game");
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 200_000 });
    await picture(page, "review");
  });
});
