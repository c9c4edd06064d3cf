import type { VNode } from "preact";
import type { Graph, GraphPoint } from "#types";
import { PieceIcon } from "./board/piece.tsx";
import { useSend } from "./send.ts";

/** Bars to look at, under an unseen slider that takes the pointer, keys and screen reader. */
export function GraphView({ graph }: { graph: Graph }): VNode {
  const { points, current } = graph;
  const send = useSend();
  return (
    <div class="graph">
      <div class="legend">
        <PieceIcon ink={graph.upper} />
        <PieceIcon ink={graph.lower} />
      </div>
      <div class="bars" style={{ "--points": points.length }}>
        {points.map((point, index) => (
          <Bar key={point.id} graph={graph} point={point} isCurrent={index === current} />
        ))}
        <input
          type="range"
          min={0}
          max={points.length - 1}
          value={current}
          data-id="graph"
          aria-label={graph.label}
          aria-valuetext={points[current]?.label}
          onInput={({ currentTarget }) => {
            const point = points[currentTarget.valueAsNumber];
            if (point) send({ type: "press", id: point.id });
          }}
        />
      </div>
    </div>
  );
}

interface BarProps {
  graph: Graph;
  point: GraphPoint;
  isCurrent: boolean;
}

function Bar({ graph, point: { height, deciding }, isCurrent }: BarProps): VNode {
  const shapeOf = (known: number) => {
    if (known === 0) return "dot";
    return known > 0 ? `up ${graph.upper}` : `down ${graph.lower}`;
  };
  return (
    <div class={`point${isCurrent ? " current" : ""}${deciding ? " deciding" : ""}`}>
      {height !== null && <div class={shapeOf(height)} style={{ "--size": Math.abs(height) }} />}
    </div>
  );
}
