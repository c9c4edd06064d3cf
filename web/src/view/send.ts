import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action } from "#types";
import type { Send } from "../store/ports.ts";

export const SendContext = createContext<Send>(() => {});

export const useSend = (): Send => useContext(SendContext);

/**
 * What makes a button stand for an action. One that cannot be chosen stays focusable, so that the
 * keyboard does not lose its place when, say, Undo runs out.
 */
export function usePress({ id, enabled }: Action) {
  const send = useSend();
  return {
    "data-id": id,
    "aria-disabled": enabled ? undefined : true,
    onClick: (): void => {
      if (enabled) send({ type: "press", id });
    },
  };
}
