import { useLayoutEffect } from "preact/hooks";
import type { Event } from "#types";
import type { Send } from "../store/ports.ts";

/** Passes keys to the core, which decides what they mean. */
export function useKeyboard(send: Send, boardIsOnTop: boolean): void {
  useLayoutEffect(() => {
    const onKeyDown = (key: KeyboardEvent) => {
      if (key.ctrlKey || key.altKey || key.metaKey || key.isComposing) return;
      const event = eventFor(key, boardIsOnTop);
      if (!event) return;
      key.preventDefault();
      const isArrow = key.key.startsWith("Arrow");
      if (key.repeat && !isArrow) return;
      send(event);
      // The focus goes with the aim, so that Enter drops there and a screen reader reads it.
      if (isArrow) document.querySelector<HTMLElement>(".column.aimed")?.focus();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [send, boardIsOnTop]);
}

function eventFor({ key, target }: KeyboardEvent, boardIsOnTop: boolean): Event | null {
  if (key === "Escape") return { type: "back" };
  if (!boardIsOnTop) return null;
  const focusIsOn = (selector: string) => target instanceof Element && target.matches(selector);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const side = key === "ArrowLeft" ? "left" : "right";
    return focusIsOn("input") ? null : { type: "keyDown", key: side };
  }
  if (key === "Enter" || key === " ") {
    return focusIsOn("button:not(.column)") ? null : confirm(target);
  }
  return /^[\p{L}\p{N}]$/u.test(key) ? { type: "shortcut", character: key } : null;
}

/** A column with the focus takes the piece, even if a resting mouse has since aimed elsewhere. */
function confirm(target: EventTarget | null): Event {
  const column = target instanceof HTMLElement ? target.dataset.column : undefined;
  return column ? { type: "drop", column: Number(column) } : { type: "keyDown", key: "confirm" };
}
