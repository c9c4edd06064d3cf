import type { VNode } from "preact";
import type { Update } from "#types";
import type { Send } from "../store/ports.ts";
import { BoardScreenView } from "./board-screen.tsx";
import { useKeyboard } from "./keyboard.ts";
import { Layer, usePlaces } from "./layer.tsx";
import { PromptView, SheetView } from "./overlays.tsx";
import { PageView } from "./page.tsx";
import { SendContext } from "./send.ts";

/** The screen in view, and over it any sheet and prompt. Only the topmost can be used. */
export function Game({ update, send }: { update: Update; send: Send }): VNode | null {
  const { screens, sheet, prompt, notice } = update;
  const screen = screens.at(-1);
  const isCovered = sheet !== null || prompt !== null;
  const placeOf = usePlaces(screens.map(({ content }) => content.id));
  useKeyboard(send, screen?.type === "play" && !isCovered);
  if (!screen) return null;

  const { id } = screen.content;
  const screenNotice = sheet ? null : notice;
  return (
    <SendContext.Provider value={send}>
      <Layer key={`screen ${id}`} place={placeOf(id)} covered={isCovered}>
        {screen.type === "play" ? (
          <BoardScreenView screen={screen.content} notice={screenNotice} />
        ) : (
          <main class="reading">
            <PageView page={screen.content} notice={screenNotice} />
          </main>
        )}
      </Layer>
      {sheet && (
        <Layer key={`sheet ${sheet.id}`} covered={prompt !== null}>
          <SheetView page={sheet} notice={notice} />
        </Layer>
      )}
      {prompt && (
        <Layer key={`prompt ${prompt.title}`} covered={false}>
          <PromptView prompt={prompt} />
        </Layer>
      )}
    </SendContext.Provider>
  );
}
