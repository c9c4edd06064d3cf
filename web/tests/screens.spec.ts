import { inspect } from "./support/inspect.ts";
import { expect, test } from "./support/test.ts";

test("the board is sound from the first move to the win", async ({ player, page }) => {
  await inspect(page, "home");
  await player.start({ choose: ["Two players"], names: ["Maximiliana", "Bo"] });
  await player.play("4545435672");
  await player.press("New game");
  await inspect(page, "prompt");
  await player.press("Keep playing");
  await player.play("634");
  await expect(page.locator(".pen")).toHaveCount(2);
  await inspect(page, "won");
});

test("setup and the busiest board are sound", async ({ player, page }) => {
  await player.openSetup();
  await inspect(page, "setup");
  await page.keyboard.press("Escape");
  const flip = ["Five in a row", "Swap colors", "Timed turns"];
  await player.openSetup({ choose: ["Two players"], flip, names: ["Al", "o".repeat(60)] });
  await inspect(page, "setup-people");
  await page.getByRole("radio", { name: "Computer" }).click();
  await player.press("Start");
  await player.play("5");
  await inspect(page, "variants");
});

test("the menu and its pages are sound", async ({ player, page }) => {
  await player.press("Menu");
  await inspect(page, "menu");
  for (const name of ["Scores", "How to play", "Settings"]) {
    await player.press(name);
    await inspect(page, name.toLowerCase().replaceAll(" ", "-"));
    if (name !== "Settings") await player.press("Back");
  }
  await player.press("Privacy");
  await inspect(page, "privacy");
  await player.press("Back", "Erase my data", "Erase");
  await inspect(page, "notice");
});
