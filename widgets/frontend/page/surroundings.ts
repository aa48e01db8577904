// Fitting in: a page by itself follows the system's theme, and one in a frame follows its host.

import { onTheme } from "../shared/dom";

const root = document.documentElement;

function setTheme(dark: boolean): string {
  const theme = dark ? "dark" : "light";
  root.setAttribute("theme", theme);
  return theme;
}

export function standAlone(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.addEventListener("change", () => setTheme(dark.matches));
  setTheme(dark.matches);
}

export function fitFrame(frame: HTMLElement): void {
  root.classList.add("ipz-framed");
  new ResizeObserver(() => {
    const { height } = document.body.getBoundingClientRect();
    // A slide that is not being shown has no height.
    if (height && !document.fullscreenElement) frame.style.height = `${Math.ceil(height)}px`;
  }).observe(document.body);

  onTheme(frame, (ink) => {
    // A frame is see-through only if both sides of it have the same scheme.
    frame.style.colorScheme = setTheme(isLight(ink));
  });
}

/** Painted, since CSS has many ways to write a colour. */
function isLight(colour: string): boolean {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 128;
}
