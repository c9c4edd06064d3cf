import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "./support/test.ts";

let running: ChildProcess | undefined;
test.afterEach(() => running?.kill());

/** Runs the README's command, and returns the address that it prints. */
async function play(port: string): Promise<string> {
  const { FOUR_RELAY: _, ...env } = process.env;
  const xtask = spawn("cargo", ["xtask", "play", "--no-open", "--port", port], {
    cwd: join(import.meta.dirname, "../.."),
    env,
  });
  running = xtask;
  let log = "";
  xtask.stderr.on("data", (text) => {
    log += text;
  });
  for await (const line of createInterface(xtask.stdout)) {
    const address = line.match(/http:\/\/localhost:\d+\//);
    if (address) return address[0];
  }
  throw new Error(`it printed no address: ${log}`);
}

async function stop(signal: NodeJS.Signals, address: string): Promise<void> {
  if (running?.kill(signal)) await once(running, "exit");
  await expect(fetch(address)).rejects.toThrow();
}

test("cargo xtask play serves the game, stops on a signal, and keeps its rooms", async ({
  newcomer: host,
  page,
}) => {
  test.slow(true, "It may have to build the game.");
  const address = await play("0");
  await host.visit(address);
  await host.play("4");
  await expect.poll(() => host.pieceCount()).toBe(2);
  await host.press("Menu", "Friend online", "Get a link");
  const link = await page.getByRole("code").first().innerText();
  // With its seat forgotten, this browser can only find the room and not make it again.
  await page.goto(`${address}icon.svg`);
  await page.evaluate(() => localStorage.clear());
  await stop("SIGTERM", address);

  await play(new URL(address).port);
  await host.visit(link);
  await expect(page.getByRole("heading", { name: "You’re invited!" })).toBeVisible();
  await stop("SIGINT", address);
});
