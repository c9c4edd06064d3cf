import type { Send } from "../store/ports.ts";

/** Sends the first `foreground`, and from then on tells the core when the page is out of view. */
export function reportPresence(send: Send): void {
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const foreground = () => {
    const date = new Date();
    const today = { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
    send({ type: "foreground", today, reducedMotion: lessMotion.matches });
  };
  const report = () => (document.hidden ? send({ type: "background" }) : foreground());

  foreground();
  if (document.hidden) report();
  document.addEventListener("visibilitychange", report);
  lessMotion.addEventListener("change", report);
}
