import type { VNode } from "preact";
import type { Ink } from "#types";

// Every shape here is drawn around the origin, in hundredths of a cell.

export function PieceShape({ ink }: { ink: Ink }): VNode {
  return (
    <g class={`piece ${ink}`}>
      <circle class="disc" r="39" />
      <Emblem ink={ink} />
    </g>
  );
}

/** A piece as large as the text beside it. */
export function PieceIcon({ ink }: { ink: Ink }): VNode {
  return (
    <svg class="piece-icon" viewBox="-40 -40 80 80" aria-hidden="true">
      <PieceShape ink={ink} />
    </svg>
  );
}

/** Where a piece would land. */
export function PreviewShape({ ink }: { ink: Ink }): VNode {
  return (
    <g class={`preview ${ink}`}>
      <circle class="dashes" r="37" pathLength="120" />
      <Emblem ink={ink} />
    </g>
  );
}

/** A cell that a side needs. The sides keep to their own half, so both fit. */
export function ThreatShape({ ink, waiting }: { ink: Ink; waiting: boolean }): VNode {
  const style = `threat ${ink}${waiting ? " waiting" : ""}`;
  return ink === "blue" ? (
    <circle class={style} cx="-17" r="11.5" />
  ) : (
    <path class={style} d="M17-12 29 0 17 12 5 0z" />
  );
}

function Emblem({ ink }: { ink: Ink }): VNode {
  return ink === "blue" ? (
    <circle class="ring" r="18" />
  ) : (
    <path class="diamond" d="M0-21 21 0 0 21-21 0z" />
  );
}
