// Fitting in: a page by itself follows the system's theme, and one in a frame follows its host.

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
  const fit = () => {
    // A frame is see-through only if both sides of it have the same scheme.
    frame.style.colorScheme = setTheme(isLight(getComputedStyle(frame).color));
    // A slide that is not being shown has no height.
    if (document.body.offsetHeight && !document.fullscreenElement)
      frame.style.height = `${Math.ceil(document.body.getBoundingClientRect().height)}px`;
  };
  root.classList.add("ipz-framed");
  // Hosts share no signal for a new theme, but each changes the colour of its text.
  frame.style.transition = "color 1ms";
  frame.addEventListener("transitionend", fit);
  new ResizeObserver(fit).observe(document.body);
  fit();
}

/** Painted, since CSS has many ways to write a colour. */
function isLight(colour: string): boolean {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 128;
}
