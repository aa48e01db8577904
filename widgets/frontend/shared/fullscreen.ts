// Full screen: the same layout, magnified, so that words grow with the board.

import { button, icon, reveal } from "./dom";

const CORNERS = "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z";
/** The room in which every widget is at its ease. */
const [WIDTH, HEIGHT] = [1000, 600];

/** `host` is the host's element round the widget. A game that stands beside its Inspector brings it. */
export function fullScreenButton(host: HTMLElement, signal: AbortSignal): HTMLElement {
  const screen = () => host.closest<HTMLElement>(".ipz-pair")?.parentElement ?? host;
  const flip = () =>
    screen().matches(":fullscreen") ? document.exitFullscreen() : screen().requestFullscreen();
  const element = button("Full screen", flip, icon(CORNERS));
  const magnify = () => {
    const on = screen().matches(":fullscreen");
    element.ariaPressed = `${on}`;
    if (on)
      screen().style.setProperty(
        "--zoom",
        `${Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT))}`,
      );
  };
  document.addEventListener("fullscreenchange", magnify, { signal });
  window.addEventListener("resize", magnify, { signal });
  element.classList.add("ipz-small");
  reveal(element, document.fullscreenEnabled);
  return element;
}
