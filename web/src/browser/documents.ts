import type { SavedDocument } from "#types";
import type { Documents } from "../store/ports.ts";

const PREFIX = "four-in-a-row/";
const UNREADABLE = Symbol("unreadable");

/** A document's text, or `null` if there is none. */
type Content = string | null | typeof UNREADABLE;

/**
 * Documents in `localStorage`. It replaces a value atomically, has it before the tab can close,
 * and can be checked for another tab's changes just before each event. Any use of it may throw.
 */
export class LocalDocuments implements Documents {
  private readonly seen = new Map<string, Content>();

  constructor(private readonly names: string[]) {}

  read(): SavedDocument[] {
    return this.names.flatMap((name) => {
      const content = look(name);
      this.seen.set(name, content);
      if (content === null) return [];
      const bytes = content === UNREADABLE ? null : [...new TextEncoder().encode(content)];
      return [{ name, bytes }];
    });
  }

  changedElsewhere(): boolean {
    return this.names.some((name) => look(name) !== this.seen.get(name));
  }

  write(name: string, text: string): boolean {
    return attempt(() => {
      localStorage.setItem(keyOf(name), text);
      this.seen.set(name, text);
    });
  }

  setAside(name: string): boolean {
    return attempt(() => {
      const text = localStorage.getItem(keyOf(name));
      let copy = 1;
      while (localStorage.getItem(keyOf(`${name}.aside-${copy}`)) !== null) copy += 1;
      if (text !== null) localStorage.setItem(keyOf(`${name}.aside-${copy}`), text);
      localStorage.removeItem(keyOf(name));
      this.seen.set(name, null);
    });
  }

  erase(): boolean {
    return attempt(() => {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      for (const key of ours) localStorage.removeItem(key);
      for (const name of this.names) this.seen.set(name, null);
    });
  }
}

const keyOf = (name: string): string => `${PREFIX}${name}.json`;

function look(name: string): Content {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return UNREADABLE;
  }
}

function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}
