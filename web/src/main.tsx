import { render } from "preact";
import init, { documentNames, Session } from "#core";
import coreUrl from "../generated/game/four_bg.wasm?url";
import { HOME, openedLink, relay } from "./browser/address.ts";
import { pageClock } from "./browser/clock.ts";
import { LocalDocuments } from "./browser/documents.ts";
import { BackButton } from "./browser/history.ts";
import { browserPlatform } from "./browser/platform.ts";
import { reportPresence } from "./browser/presence.ts";
import { webSockets } from "./browser/sockets.ts";
import { workerThinker } from "./browser/thinker.ts";
import { Store } from "./store/store.ts";
import { Game } from "./view/game.tsx";
import "./styles/index.css";

async function start(): Promise<void> {
  // Not `compileStreaming`, which fails on hosts that do not know the type of a .wasm file.
  const module = await WebAssembly.compile(await (await fetch(coreUrl)).arrayBuffer());
  await init({ module_or_path: module });

  const link = openedLink();
  const backButton = new BackButton((event) => store.send(event));
  const store: Store = new Store({
    Session,
    boot: {
      entropy: [...crypto.getRandomValues(new Uint8Array(32))],
      locale: navigator.language,
      relay: relay(),
      plainHttp: location.protocol === "http:",
      page: HOME,
    },
    ports: (send) => ({
      clock: pageClock(send),
      documents: new LocalDocuments(documentNames()),
      worker: workerThinker(module, send, showTrouble),
      sockets: webSockets(send),
      platform: browserPlatform(part("announcer"), send),
    }),
    onUpdate(update) {
      render(<Game update={update} send={store.send} />, part("game"));
      backButton.follow(update);
    },
  });
  reportPresence(store.send);
  if (link) store.send({ type: "openLink", text: link });
  addEventListener("storage", () => store.catchUp());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showTrouble();
  });
  void keepForOffline();
}

async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(`${HOME}offline.js`);
  } catch {
    // A plain-HTTP page has no service worker, nor has one whose storage is blocked.
  }
}

function showTrouble(): void {
  part("game").hidden = true;
  part("trouble").hidden = false;
  part("trouble")
    .querySelector("button")
    ?.addEventListener("click", () => location.reload());
}

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

start().catch((error) => {
  showTrouble();
  reportError(error);
});
