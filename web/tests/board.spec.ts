import { expect, test } from "./support/test.ts";

test.beforeEach(({ player }) => player.start({ choose: ["Two players"] }));

test("a screen reader plays by the columns' names and hears each move once", async ({
  player,
  page,
}) => {
  player.dropWith = (column) => player.column(column).dispatchEvent("click", { detail: 1 });
  const heard: string[] = [];
  await page.exposeFunction("hear", (text: string) => heard.push(text));
  await player.announcements.evaluate((region) => {
    const { hear } = window as unknown as { hear: (text: string | null) => void };
    new MutationObserver((changes) => {
      for (const line of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        hear(line.textContent);
    }).observe(region, { childList: true });
  });

  await player.play("44");
  await expect(player.column(4)).toHaveAccessibleName(
    "Column 4, from the bottom: Blue, Red. Next piece lands in row 3.",
  );
  await expect(page.getByRole("listitem").nth(1)).toContainText("empty, empty, empty, Red, empty");
  await player.play("55667");
  await expect.poll(() => heard).toHaveLength(7);
  expect(heard[0]).toBe("Blue played column 4, row 1. Red’s turn.");
  expect(heard[6]).toContain("Blue wins!");
});

test("the sides differ in shape, and a hovering mouse previews the next piece", async ({
  player,
  page,
}) => {
  await player.play("45");
  const board = page.getByRole("region", { name: /^Board/ });
  await expect(board.locator(".piece.blue circle.ring")).toHaveCount(1);
  await expect(board.locator(".piece.red path.diamond")).toHaveCount(1);
  await expect(board.locator(".preview.blue")).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(board.locator(".preview")).toHaveCount(0);
});

test("a piece falls as time squared and is heard, unless less motion is asked for", async ({
  player,
  page,
}) => {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (this: Element, ...how) {
      const animation = animate.apply(this, how);
      animation.pause();
      return animation;
    };
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      document.body.dataset.sound = String(this.buffer?.duration);
    };
  });
  await player.play("1");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.settle();
  await player.play("4");
  const heights = await page.evaluate(() => {
    const fall = document.getAnimations()[0] as Animation;
    const effect = fall.effect as KeyframeEffect;
    const { delay = 0, duration } = effect.getTiming();
    const dropMs = Number(duration) * (effect.getKeyframes()[1]?.computedOffset ?? 0);
    return [0, 0.5, 1].map((share) => {
      fall.currentTime = delay + share * dropMs;
      const { transform } = getComputedStyle(effect.target as Element);
      return Math.round(Math.abs(new DOMMatrix(transform).m42) / 10) / 10;
    });
  });
  expect(heights).toEqual([6, 4.5, 0]);
  await expect(page.locator("body")).toHaveAttribute("data-sound", /^0\.\d*[1-9]/);
});
