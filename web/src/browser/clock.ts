import type { Clock, Send } from "../store/ports.ts";

/** The clock that the core is given, which animations follow too. */
export const now = (): number => Math.floor(performance.now());

export function pageClock(send: Send): Clock {
  let timer: number | undefined;
  const cancelWake = (): void => clearTimeout(timer);
  const wakeAt = (atMs: number): void => {
    cancelWake();
    // A timer can fire a little early by this clock, which browsers blur on purpose.
    const ring = () => (now() < atMs ? wakeAt(atMs) : send({ type: "wake" }));
    timer = setTimeout(ring, atMs - now());
  };
  return { now, wakeAt, cancelWake };
}
