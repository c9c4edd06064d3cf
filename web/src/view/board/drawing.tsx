import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Board, Fall, Ink, Mark, PenLine, Spot } from "#types";
import { type Motion, useMotion } from "../motion.ts";
import { PieceShape, PreviewShape, ThreatShape } from "./piece.tsx";

const CELL = 100;
const BOUNCE = 12;
const PEN_MS = 350;
// As curves of time, these two are exactly t² and its mirror image: free fall.
const SPEEDING_UP = "cubic-bezier(0.333, 0, 0.667, 0.333)";
const SLOWING_DOWN = "cubic-bezier(0.333, 0.667, 0.667, 1)";

/** The grid and all that is on it, as `docs/look.md` lays it down. */
export function Drawing({ board }: { board: Board }): VNode {
  const { columns, preview, aimed, marks, lines, fall } = board;
  const rows = board.rowLabels.length;
  const [width, height] = [columns.length * CELL, rows * CELL];
  const clip = useId();
  const isHighlight = ({ kind }: Mark) => kind === "suggested" || kind === "involved";
  return (
    <svg class="drawing" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <clipPath id={clip}>
        <rect width={width} height={height} rx="18" />
      </clipPath>
      <g clip-path={`url(#${clip})`}>
        <rect class="face" width={width} height={height} />
        {marks.filter(isHighlight).map((mark) => (
          <At key={keyOf(mark)} spot={mark.spot} rows={rows}>
            <rect class="highlight" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
          </At>
        ))}
        {aimed !== null && <rect class="aim" x={(aimed - 1) * CELL} width={CELL} height={height} />}
        <path class="rules" d={gridLines(columns.length, rows)} />
        {marks.map((mark) => (
          <At key={keyOf(mark)} spot={mark.spot} rows={rows}>
            <MarkShape board={board} mark={mark} />
          </At>
        ))}
        {preview && (
          <At spot={preview.spot} rows={rows}>
            <PreviewShape ink={preview.ink} />
          </At>
        )}
        {columns.flatMap(({ number: column, pieces }) =>
          pieces
            .map((ink, below) => ({ ink, spot: { column, row: below + 1 } }))
            .map(({ ink, spot }) => (
              <At key={`${column} ${spot.row}`} spot={spot} rows={rows}>
                <PlayedPiece board={board} spot={spot} ink={ink} />
              </At>
            )),
        )}
      </g>
      <rect class="frame" width={width} height={height} rx="18" />
      {["halo", "pen"].flatMap((part) =>
        lines.map((line) => (
          <Stroke key={part + JSON.stringify(line.spots)} part={part} line={line} fall={fall} />
        )),
      )}
    </svg>
  );
}

function At(props: { spot: Spot; rows: number; children: ComponentChildren }): VNode {
  const { spot, rows, children } = props;
  const [x, y] = [(spot.column - 0.5) * CELL, (rows - spot.row + 0.5) * CELL];
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}

function MarkShape({ board, mark: { kind, ink, spot } }: { board: Board; mark: Mark }) {
  if (kind === "threat" || kind === "waitingThreat") {
    return <ThreatShape ink={ink} waiting={kind === "waitingThreat"} />;
  }
  const isEmpty = !board.columns[spot.column - 1]?.pieces[spot.row - 1];
  return kind === "suggested" && isEmpty ? <PreviewShape ink={ink} /> : null;
}

function PlayedPiece({ board, spot, ink }: { board: Board; spot: Spot; ink: Ink }): VNode {
  const { fall, last, lines } = board;
  const isHere = (other: Spot | null) => other?.column === spot.column && other.row === spot.row;
  const isFaded = lines.length > 0 && !lines.some((line) => line.spots.some(isHere));
  const drop = fall && isHere(fall.spot) ? falling(fall, board.rowLabels.length) : null;
  const fade = fall && isFaded ? afterFall(fall, [{ opacity: 1 }, {}]) : null;
  return (
    <g ref={useMotion<SVGGElement>(drop)}>
      <g ref={useMotion<SVGGElement>(fade)} class={isFaded ? "faded" : undefined}>
        <PieceShape ink={ink} />
      </g>
      {isHere(last) && lines.length === 0 && <circle class="last" r="45" />}
    </g>
  );
}

function Stroke({ part, line, fall }: { part: string; line: PenLine; fall: Fall | null }): VNode {
  // It starts a little short of the path, or its round cap would show as a dot while it waits.
  const frames = [{ strokeDashoffset: 101, easing: "ease-in-out" }, { strokeDashoffset: 0 }];
  const stroke = useMotion<SVGPolylineElement>(fall && afterFall(fall, frames));
  const points = line.path.map(({ x, y }) => `${x / 10},${y / 10}`).join(" ");
  return <polyline ref={stroke} class={part} points={points} pathLength="100" />;
}

function falling({ spot, startedMs, dropMs, settleMs }: Fall, rows: number): Motion {
  const durationMs = Math.max(dropMs + settleMs, 1);
  const raised = (by: number) => `translateY(${-by}px)`;
  const frames = [
    { offset: 0, transform: raised((rows - spot.row + 1) * CELL), easing: SPEEDING_UP },
    { offset: dropMs / durationMs, transform: raised(0), easing: SLOWING_DOWN },
    {
      offset: (dropMs + settleMs / 2) / durationMs,
      transform: raised(BOUNCE),
      easing: SPEEDING_UP,
    },
    { offset: 1, transform: raised(0) },
  ];
  return { frames, startMs: startedMs, durationMs };
}

function afterFall({ startedMs, dropMs, settleMs }: Fall, frames: Keyframe[]): Motion {
  return { frames, startMs: startedMs + dropMs + settleMs, durationMs: PEN_MS };
}

function gridLines(columns: number, rows: number): string {
  const between = (count: number) => Array.from({ length: count - 1 }, (_, i) => (i + 1) * CELL);
  const upright = between(columns).map((x) => `M${x} 0v${rows * CELL}`);
  const across = between(rows).map((y) => `M0 ${y}h${columns * CELL}`);
  return [...upright, ...across].join("");
}

const keyOf = ({ spot, ink, kind }: Mark): string => `${spot.column} ${spot.row} ${ink} ${kind}`;
