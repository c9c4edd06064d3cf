import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { now } from "../browser/clock.ts";

/** An animation placed on the core's clock, so it is right however late it is drawn. */
export interface Motion {
  frames: Keyframe[];
  startMs: number;
  durationMs: number;
}

/** Plays `motion` on an element. Until it starts the element shows the first frame. */
export function useMotion<Target extends Element>(motion: Motion | null): RefObject<Target | null> {
  const target = useRef<Target>(null);
  // Its time tells one motion from another, since every update makes the frames anew.
  useLayoutEffect(() => {
    if (!motion) return undefined;
    const { frames, startMs, durationMs: duration } = motion;
    const timing = { duration, delay: startMs - now(), fill: "backwards" } as const;
    const animation = target.current?.animate(frames, timing);
    return () => animation?.cancel();
  }, [motion?.startMs, motion?.durationMs]);
  return target;
}
