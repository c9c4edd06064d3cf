import type { Cue } from "#types";
import type { Platform, Send } from "../store/ports.ts";
import { speaker } from "./sound.ts";

/** Milliseconds on, off, on. */
const VIBRATIONS: Record<Cue, number[]> = {
  tick: [4],
  land: [12],
  win: [15, 60, 15, 60, 30],
  lose: [40],
  chime: [15, 80, 15],
};

/** Screen readers need a moment to take a line, and would then only find it in their way. */
const ANNOUNCEMENT_MS = 7000;

/** Sharing and the clipboard exist only on a secure page, so each has a way to do without. */
export function browserPlatform(announcer: HTMLElement, send: Send): Platform {
  const sound = speaker();
  // Before the first tap, browsers refuse to play or vibrate, and complain.
  const hasBeenTapped = () => navigator.userActivation?.hasBeenActive ?? true;
  return {
    share: (text) => share(text, send),
    copy,
    launch(url) {
      if (/^https?:/.test(url)) open(url, "_blank", "noopener");
      else location.assign(url);
    },
    announce(text) {
      // A line of its own is read even when it repeats the last, and cuts none short.
      const line = document.createElement("p");
      line.textContent = text;
      announcer.append(line);
      setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
    },
    sound(cue, delayMs) {
      if (hasBeenTapped()) sound(cue, delayMs);
    },
    buzz(cue, delayMs) {
      if (hasBeenTapped()) setTimeout(() => navigator.vibrate?.(VIBRATIONS[cue]), delayMs);
    },
  };
}

async function share(text: string, send: Send): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (wasDismissed) return;
    await copy(text);
    send({ type: "copiedInstead" });
  }
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyBySelecting(text);
  }
}

function copyBySelecting(text: string): void {
  const focused = document.activeElement;
  const box = document.createElement("textarea");
  Object.assign(box, { value: text, readOnly: true, className: "spoken" });
  document.body.append(box);
  box.select();
  document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
}
