import type { VNode } from "preact";
import type { Glyph } from "#types";

const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Strokes in a square of 24. */
const STROKES: Record<Glyph | "down", string> = {
  back: "M19 12H5m6-6-6 6 6 6",
  book: "M12 7c-2-2-5.5-2.3-9-2v13c3.5-.3 7 0 9 2 2-2 5.5-2.3 9-2V5c-3.5-.3-7 0-9 2v13",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  chart: "M4 4v16h16M9 16v-4m4.5 4V7m4.5 9v-6",
  check: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2M4 15V7a3 3 0 0 1 3-3h8",
  down: "m7 10 5 5 5-5",
  flag: "M6 21V4c4-2 8 3 13 1v9c-5 2-9-3-13-1",
  gear: "M10 3h4l.6 2.6 1.7 1 2.5-.8 2 3.4-1.9 1.8v2l1.9 1.8-2 3.4-2.5-.8-1.7 1L14 21h-4l-.6-2.6-1.7-1-2.5.8-2-3.4L5.1 13v-2L3.2 9.2l2-3.4 2.5.8 1.7-1zM9.3 12a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0",
  history: `${RING}M12 7v5l3.5 2`,
  lock: "M7 11h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2m1 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "m9 5 7 7-7 7",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20c.5-7 12.5-7 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2 3.9c2 .8 3.3 2.4 3.5 4.8",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  previous: "m15 5-7 7 7 7",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4.5a2.6 2.6 0 1 1 0 4V21H4v-4.5a2.4 2.4 0 1 0 0-4z",
  repeat: "M19.5 14a8 8 0 1 1-1.8-7.5L20 9m0-5v5h-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7",
  smile: `${RING}M8 14c2 3 6 3 8 0M9 9v1m6-1v1`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14m-8 4v6m4-6v6",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
};

export function GlyphView({ glyph }: { glyph: Glyph | "down" }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[glyph]} />
    </svg>
  );
}
