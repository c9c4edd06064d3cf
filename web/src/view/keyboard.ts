import { useLayoutEffect } from "preact/hooks";
import type { Send } from "../store/ports.ts";

/** Passes keys to the core, which decides what they mean. */
export function useKeyboard(send: Send, boardIsOnTop: boolean): void {
  useLayoutEffect(() => {
    const onKeyDown = (press: KeyboardEvent) => {
      if (press.ctrlKey || press.altKey || press.metaKey || press.isComposing) return;
      const act = meaningOf(press.key, boardIsOnTop);
      if (!act) return;
      press.preventDefault();
      if (!press.repeat || press.key.startsWith("Arrow")) act(send);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [send, boardIsOnTop]);
}

function meaningOf(key: string, boardIsOnTop: boolean): ((send: Send) => void) | null {
  if (key === "Escape") return (send) => send({ type: "back" });
  if (!boardIsOnTop) return null;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    return focused("input") ? null : (send) => steer(key === "ArrowLeft" ? "left" : "right", send);
  }
  if (key === "Enter" || key === " ") return focused("button:not(.column)") ? null : confirm;
  const isLetterOrDigit = /^[\p{L}\p{N}]$/u.test(key);
  return isLetterOrDigit ? (send) => send({ type: "shortcut", character: key }) : null;
}

/** The focus goes with the aim, so that a screen reader reads the column and Enter plays it. */
function steer(key: "left" | "right", send: Send): void {
  aimAtFocus(send);
  send({ type: "keyDown", key });
  document.querySelector<HTMLElement>(".column.aimed")?.focus();
}

function confirm(send: Send): void {
  aimAtFocus(send);
  send({ type: "keyDown", key: "confirm" });
  aimAtFocus(send);
}

/** A drop clears the aim and a passing mouse moves it, while the focus ring stays where it was. */
function aimAtFocus(send: Send): void {
  const column = focused(".column:not(.aimed)")?.dataset.column;
  if (column) send({ type: "aim", column: Number(column) });
}

const focused = (selector: string): HTMLElement | null =>
  document.activeElement instanceof HTMLElement && document.activeElement.matches(selector)
    ? document.activeElement
    : null;
