import type { VNode } from "preact";
import type { TurnClock } from "#types";
import { useMotion } from "./motion.ts";

/** A ring that empties, with the seconds inside. */
export function ClockView({ clock }: { clock: TurnClock }): VNode {
  const { deadlineMs, totalMs, remainingMs } = clock;
  const isSmooth = deadlineMs !== null && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const frames = [{ strokeDashoffset: 0 }, { strokeDashoffset: 100 }];
  const ring = useMotion<SVGCircleElement>(
    isSmooth ? { frames, startMs: deadlineMs - totalMs, durationMs: totalMs } : null,
  );
  return (
    <div class={clock.urgent ? "clock urgent" : "clock"} role="timer" aria-label={clock.label}>
      <svg class="dial" viewBox="0 0 40 40" aria-hidden="true">
        <circle class="track" cx="20" cy="20" r="18" />
        <circle
          ref={ring}
          cx="20"
          cy="20"
          r="18"
          pathLength="100"
          stroke-dasharray="100 100"
          stroke-dashoffset={100 - (100 * remainingMs) / totalMs}
        />
      </svg>
      <span aria-hidden="true">{clock.text}</span>
    </div>
  );
}
