import type { VNode } from "preact";
import type { Board, BoardColumn } from "#types";
import { useSend } from "../send.ts";
import { Drawing } from "./drawing.tsx";
import { usePointer } from "./pointer.ts";

/** The board to play on: a drawing, with a button over each column. */
export function BoardView({ board }: { board: Board }): VNode {
  const send = useSend();
  const { surface, clickColumn } = usePointer(board.columns.length, send);
  return (
    <section class="board" aria-label={board.label}>
      <Drawing board={board} />
      <div class="columns" {...surface}>
        {board.columns.map((column) => (
          <button
            key={column.number}
            type="button"
            class={column.number === board.aimed ? "column aimed" : "column"}
            data-column={column.number}
            data-id={`column ${column.number}`}
            aria-label={column.label}
            aria-disabled={column.enabled ? undefined : true}
            onClick={(click) => clickColumn(click, column.number)}
            onFocus={() => send({ type: "aim", column: column.number })}
            onBlur={({ relatedTarget }) => {
              const staysOnBoard =
                relatedTarget instanceof Element && relatedTarget.matches(".column");
              if (relatedTarget && !staysOnBoard) send({ type: "aim", column: null });
            }}
          >
            <Captions column={column} />
          </button>
        ))}
      </div>
      <ul class="spoken">
        {board.rowLabels.map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
    </section>
  );
}

/** A small board to look at. */
export function Diagram({ board }: { board: Board }): VNode {
  const hasTags = board.columns.some(({ tag }) => tag);
  return (
    <div class={hasTags ? "item diagram" : "item diagram untagged"}>
      <div class="board" role="img" aria-label={board.label}>
        <Drawing board={board} />
        <div class="columns">
          {board.columns.map((column) => (
            <div key={column.number} class="column">
              <Captions column={column} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

function Captions({ column: { tag, number, landingRow } }: { column: BoardColumn }): VNode {
  return (
    <>
      {tag && <span class={`tag ${tag.tone}`}>{tag.text}</span>}
      <span class={landingRow === null ? "number full" : "number"}>{number}</span>
    </>
  );
}
