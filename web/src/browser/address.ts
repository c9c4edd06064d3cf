/** FOUR_RELAY at build time. */
declare const BUILT_IN_RELAY: string | null;

/** The game's own address. A relay adds a `<base>`, so this holds at `/r/CODE` too. */
export const HOME = new URL(".", document.baseURI).href;

/** The relay for Friend online: the built-in one, or else the one that is serving this page. */
export function relay(): string | null {
  const serving = document.querySelector<HTMLMetaElement>('meta[name="four-relay"]');
  return BUILT_IN_RELAY ?? (serving && (serving.content || location.origin));
}

/** The page's address, if it says more than "open the game". */
export function openedLink(): string | null {
  const address = location.href.replace(/[?#]+$/, "");
  return address === HOME || address === `${HOME}index.html` ? null : address;
}

/** What the address bar shows while `link` is open: only an address that would load this page. */
export function addressFor(link: string | null): string {
  const isServedHere = document.querySelector("base") !== null && link?.startsWith(HOME);
  return link && isServedHere ? link : HOME;
}
