import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { StaticHost } from "./host.ts";
import { Player } from "./player.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

interface Fixtures {
  host: StaticHost;
  /** Someone who has not opened the game yet. */
  newcomer: Player;
  /** Someone who has just opened it from a static host. */
  player: Player;
}

export const test = base.extend<Fixtures>({
  context: async ({ context }, use) => {
    const faults = await watch(context, 1);
    await use(context);
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.stop();
  },
  newcomer: ({ page }, use) => use(new Player(page)),
  player: async ({ newcomer, host }, use) => {
    await newcomer.visit(host.url);
    await use(newcomer);
  },
});

/**
 * Makes the entropy of a browser's visits repeat from `seed`, and collects what no test may cause:
 * an uncaught error, a breach of the Content Security Policy, or a request to another origin.
 */
export async function watch(context: BrowserContext, seed: number): Promise<string[]> {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (request.serviceWorker() || request.isNavigationRequest()) return;
    const [wanted, own] = [request.url(), request.frame().url()].map((url) => new URL(url).origin);
    if (wanted !== own) faults.push(`a request for ${request.url()}`);
  });
  await context.addInitScript((byte) => {
    Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(byte) });
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => {
      throw new Error(`the policy's ${violatedDirective} was breached`);
    });
  }, seed);
  return faults;
}

/** Waits until the service worker has the whole game. */
export function keptForOffline(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  return expect.poll(state).toBe("activated");
}
