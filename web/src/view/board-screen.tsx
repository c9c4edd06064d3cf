import type { VNode } from "preact";
import type { Action, BoardScreen, Notice, PlayerCard } from "#types";
import { BoardView } from "./board/board.tsx";
import { PieceIcon } from "./board/piece.tsx";
import { ClockView } from "./clock.tsx";
import { Actions, BusyView, NoticeView, Tool } from "./controls.tsx";
import { GlyphView } from "./glyph.tsx";
import { GraphView } from "./graph.tsx";
import { usePress } from "./send.ts";

/** Past this many letters a name is set smaller, to fit a phone's card. */
const LONG_NAME = 8;

interface BoardScreenProps {
  screen: BoardScreen;
  notice: Notice | null;
}

export function BoardScreenView({ screen, notice }: BoardScreenProps): VNode {
  const { board, players, standing } = screen;
  const [first, second] = players;
  const shape = { "--columns": board.columns.length, "--rows": board.rowLabels.length };
  return (
    <main class="playing scroll" style={shape}>
      <div class="table">
        <div class="above">
          <div class="bar">
            {screen.back && <Tool action={screen.back} glyph="back" />}
            <h1 class={screen.setup ? "spoken" : undefined} tabIndex={-1}>
              {screen.title}
            </h1>
            {screen.setup && <SetupPill action={screen.setup} />}
            {screen.tools.map((tool) => (
              <Tool key={tool.id} action={tool} />
            ))}
          </div>
          {notice && <NoticeView notice={notice} />}
          {(first || standing) && (
            <div class="players">
              {first && <Player card={first} />}
              {standing && <p class="standing">{standing}</p>}
              {second && <Player card={second} />}
            </div>
          )}
          <div class="news">
            <div class="status">
              <h2>
                {screen.statusInk && <PieceIcon ink={screen.statusInk} />}
                {screen.status}
              </h2>
              {screen.clock && <ClockView clock={screen.clock} />}
            </div>
            <div class="explanation">
              {screen.detail && <p>{screen.detail}</p>}
              {screen.activity && <BusyView busy={screen.activity} />}
            </div>
          </div>
        </div>
        <div class="stage">
          <div class="room">
            <BoardView board={board} />
          </div>
        </div>
        <div class="below">
          {screen.graph && <GraphView graph={screen.graph} />}
          <Actions actions={screen.actions} />
        </div>
      </div>
    </main>
  );
}

function SetupPill({ action }: { action: Action }): VNode {
  return (
    <button type="button" class="pill setup" aria-haspopup="dialog" {...usePress(action)}>
      <span>{action.label}</span>
      <GlyphView glyph="down" />
    </button>
  );
}

function Player({ card }: { card: PlayerCard }): VNode {
  const style = `player ${card.ink}${card.active ? " active" : ""}`;
  return (
    <div class={style} role="img" aria-label={card.label}>
      <PieceIcon ink={card.ink} />
      <span class="who">
        <bdi class={card.name.length > LONG_NAME ? "name long" : "name"}>{card.name}</bdi>
        {card.note && <span class="note">{card.note}</span>}
      </span>
      <span class="score">{card.score}</span>
    </div>
  );
}
