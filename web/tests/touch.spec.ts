import type { Player } from "./support/player.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);
test.beforeEach(({ player }) => player.start({ choose: ["Two players"] }));

type Phase = "touchStart" | "touchMove" | "touchEnd" | "touchCancel";

/** Real touches. Each call lists the fingers that are down, by the column under them. */
async function fingers(player: Player) {
  const screen = await player.page.context().newCDPSession(player.page);
  return async (type: Phase, ...places: (number | "off the board")[]) => {
    const points = places.map(async (place, id) => ({
      id,
      ...(place === "off the board" ? { x: 200, y: 70 } : await player.centerOf(place)),
    }));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points) });
  };
}

test("the piece drops where a sliding finger lifts", async ({ player, page }) => {
  const touch = await fingers(player);
  await touch("touchStart", 2);
  await expect(page.locator(".preview")).toBeVisible();
  await touch("touchMove", 6);
  await expect(player.column(6)).toHaveClass(/aimed/);
  await player.expectBoard("");
  await touch("touchEnd");
  await player.expectBoard("6");
  await expect(page.locator(".preview")).toHaveCount(0);
});

test("lifting off the board, or a cancelled touch, plays nothing", async ({ player, page }) => {
  const touch = await fingers(player);
  await touch("touchStart", 2);
  await touch("touchMove", "off the board");
  await touch("touchEnd");
  await touch("touchStart", 3);
  await expect(page.locator(".preview")).toBeVisible();
  await touch("touchCancel");
  await expect(page.locator(".preview")).toHaveCount(0);
  await player.play("7");
  await player.expectBoard("7");
});

test("two fingers at once drop one piece, under the first", async ({ player }) => {
  const touch = await fingers(player);
  await touch("touchStart", 2);
  await touch("touchStart", 2, 6);
  await touch("touchEnd", 2);
  await player.settle();
  await touch("touchEnd");
  await player.expectBoard("2");
});

test("a bouncing tap does not play the other person's move", async ({ player, page }) => {
  await page.clock.install();
  await page.reload();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.column(4).tap();
  await page.clock.runFor(100);
  await player.column(4).tap({ force: true });
  await page.clock.runFor(1000);
  await player.column(5).tap();
  await player.expectBoard("45");
});

test("a full column is struck through, and a tap on it keeps the turn", async ({ player }) => {
  await player.play("444444");
  await expect(player.column(4)).toHaveAccessibleName(/^Column 4, full/);
  await expect(player.column(4).locator(".full")).toBeVisible();
  await player.column(4).tap({ force: true });
  await player.expectBoard("444444");
  await expect(player.status).toHaveText("Blue’s turn");
});

test("turning the phone or changing the theme keeps the game and the sheet", async ({
  player,
  page,
}) => {
  await player.play("45");
  await player.openSetup({ names: ["Al", "Bo"] });
  await page.setViewportSize({ width: 760, height: 390 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.getByLabel("Name for Red")).toHaveValue("Bo");
  await player.press("Close");
  await player.expectBoard("45");
});

test("nothing lies under a cut-out or the gesture bar", async ({ player, page }) => {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 34 } });
  const edges = async (name: string) => {
    const { y = 0, height = 0 } = (await player.button(name).boundingBox()) ?? {};
    return { top: y, bottom: y + height };
  };
  await expect.poll(async () => (await edges("Menu")).top).toBeGreaterThanOrEqual(50);
  expect((await edges("New game")).bottom).toBeLessThanOrEqual(760 - 34);
  await player.openSetup();
  await expect.poll(async () => (await edges("Start")).bottom).toBeLessThanOrEqual(760 - 34);
});

test("an idle game neither redraws nor wakes", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.play("4");
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const stirrings = await page.evaluate(async () => {
    let count = 0;
    // Every event reads the clock, so this counts the ones that change nothing too.
    const read = performance.now.bind(performance);
    performance.now = () => {
      count += 1;
      return read();
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => count++).observe(document.querySelector("main") as Node, everything);
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return count;
  });
  expect(stirrings).toBe(0);
});
