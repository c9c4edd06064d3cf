import type { Send, ThinkerPort } from "../store/ports.ts";
import type { Order, Report } from "../workers/messages.ts";
import { fetchBook, forgetBook } from "./book.ts";

/** The thinker in a worker, which shares the page's compiled core and so downloads nothing more. */
export function workerThinker(
  module: WebAssembly.Module,
  send: Send,
  onCrash: () => void,
): ThinkerPort {
  const worker = new Worker(new URL("../workers/thinker.worker.ts", import.meta.url));
  const tell = (order: Order, transfer: Transferable[] = []) => worker.postMessage(order, transfer);
  worker.onerror = onCrash;
  worker.onmessage = async ({ data: report }: MessageEvent<Report>) => {
    if (report.type === "bookLoaded" && !report.ok) await forgetBook();
    send(report);
  };
  tell({ type: "core", module });
  return {
    start: (job) => tell({ type: "think", job }),
    stop: () => tell({ type: "stop" }),
    loadBook: () =>
      fetchBook().then(
        (bytes) => tell({ type: "book", bytes }, [bytes]),
        () => send({ type: "bookLoaded", ok: false }),
      ),
  };
}
