import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Send } from "../../store/ports.ts";

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Gesture {
  /** The one pointer that is down and counts. */
  pressed: number | null;
  /** The column that the core was last told about. */
  aimed: number | null;
  /** Whether the next click is only the echo of a press that has been dealt with. */
  clickIsEcho: boolean;
}

/** Turns a mouse, pen or finger into `aim` and `drop`: slide to choose, lift to play. */
export function usePointer(columns: number, send: Send) {
  const gesture = useRef<Gesture>({ pressed: null, aimed: null, clickIsEcho: false }).current;

  function columnUnder({ currentTarget, clientX, clientY }: Pointer): number | null {
    const { left, right, top, bottom, width } = currentTarget.getBoundingClientRect();
    const isInside = clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    return isInside ? Math.floor(((clientX - left) / width) * columns) + 1 : null;
  }

  function aim(column: number | null): void {
    if (column === gesture.aimed) return;
    gesture.aimed = column;
    send({ type: "aim", column });
  }

  const surface = {
    onPointerDown(pointer: Pointer): void {
      const column = columnUnder(pointer);
      if (!pointer.isPrimary || pointer.button !== 0 || column === null) return;
      Object.assign(gesture, { pressed: pointer.pointerId, clickIsEcho: true });
      pointer.currentTarget.setPointerCapture(pointer.pointerId);
      aim(column);
    },
    onPointerMove(pointer: Pointer): void {
      const isHovering = gesture.pressed === null && pointer.pointerType !== "touch";
      if (isHovering || pointer.pointerId === gesture.pressed) aim(columnUnder(pointer));
    },
    onPointerUp(pointer: Pointer): void {
      if (pointer.pointerId !== gesture.pressed) return;
      gesture.pressed = null;
      const column = columnUnder(pointer);
      if (column === null) {
        aim(null);
        return;
      }
      // A drop clears the aim, and a mouse is still there to renew it.
      gesture.aimed = null;
      send({ type: "drop", column });
      if (pointer.pointerType !== "touch") aim(column);
    },
    onPointerCancel(pointer: Pointer): void {
      if (pointer.pointerId !== gesture.pressed) return;
      gesture.pressed = null;
      aim(null);
    },
    onPointerLeave(): void {
      if (gesture.pressed === null) aim(null);
    },
    onMouseDown(click: MouseEvent): void {
      // A click gives no column the focus. It takes it from any button, so Enter plays the aim.
      click.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
    onContextMenu(menu: MouseEvent): void {
      // A finger that rests on the board is thinking, not asking for a menu.
      if (gesture.pressed !== null) menu.preventDefault();
    },
  };

  /** A screen reader, a switch or a voice command clicks with no pointer. */
  function clickColumn({ detail }: MouseEvent, column: number): void {
    if (detail === 0 || !gesture.clickIsEcho) send({ type: "drop", column });
    gesture.clickIsEcho = false;
  }

  return { surface, clickColumn };
}
