// Building and updating elements. Text always goes in as text, never as markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

const THEME_INTERVAL = 400; // milliseconds

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  // Replacing the node would have the host work out its `:has()` rules again.
  if (text && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

export function button(name: string, press: () => void, ...content: Child[]): HTMLButtonElement {
  const element = html("button", { type: "button", class: "ipz-button" }, ...content);
  if (content.length === 0) element.append(name);
  else setAttributes(element, { "aria-label": name, title: name });
  element.addEventListener("click", () => element.ariaDisabled === "true" || press());
  return element;
}

/** Not `disabled`, which would drop the focus out of the game. */
export function enable(control: HTMLElement, enabled: boolean): void {
  setAttributes(control, { "aria-disabled": `${!enabled}` });
}

/** Hiding a focused element would drop the focus to the page, where keys cut cells. */
export function reveal(element: HTMLElement, visible: boolean): void {
  if (!visible && element.matches(":focus-within")) {
    element.closest<HTMLElement>(".ipypuzzles")?.focus({ preventScroll: true });
  }
  element.toggleAttribute("hidden", !visible);
}

export interface Toggle {
  element: HTMLButtonElement;
  on: boolean;
}

export function toggle(name: string, changed: () => void): Toggle {
  const self = {
    on: false,
    element: button(name, () => {
      self.on = !self.on;
      self.element.ariaPressed = `${self.on}`;
      changed();
    }),
  };
  self.element.ariaPressed = "false";
  return self;
}

export function icon(path: string): SVGSVGElement {
  const attributes = { viewBox: "0 0 16 16", class: "ipz-icon", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

export function reducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Calls back when the element's size changes, until the view ends. */
export function onResize(element: Element, signal: AbortSignal, resized: () => void): void {
  const observer = new ResizeObserver(resized);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Gives a function that has the canvas painted once: in the next frame, or when it shows again. */
export function painter(canvas: HTMLCanvasElement, paint: () => void): () => void {
  let asked = false;
  // A new observation, since `onResize` misses a host that hides it for less than a frame.
  const hidden = new ResizeObserver(() => canvas.clientWidth && ask());
  const ask = () => {
    if (asked) return;
    asked = true;
    hidden.disconnect();
    requestAnimationFrame(() => {
      asked = false;
      if (canvas.clientWidth) paint();
      else hidden.observe(canvas);
    });
  };
  return ask;
}

/** Calls back with the colour of the element's text, now and whenever it changes.
 * Hosts share no event for a new theme, but each changes that colour. */
export function onTheme(
  element: Element,
  changed: (ink: string) => void,
  signal?: AbortSignal,
): void {
  let ink = "";
  const look = () => {
    const { color } = getComputedStyle(element);
    if (color !== ink) changed(color);
    ink = color;
  };
  const timer = setInterval(look, THEME_INTERVAL);
  signal?.addEventListener("abort", () => clearInterval(timer));
  look();
}

/** The screen's pixels to one of the element's. In full screen it is magnified. */
export function pixelRatio(element: HTMLElement): number {
  const magnified =
    document.fullscreenElement && element.getBoundingClientRect().width / element.offsetWidth;
  return devicePixelRatio * (magnified || 1);
}

/** Gives a canvas one pixel for each of the screen's, and returns its cleared context. */
export function sharpContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio(canvas)));
  const height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio(canvas)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return context;
}

/** Scrolls `box` just enough. Not `scrollIntoView`, which would scroll the notebook too. */
export function bringIntoSight(part: Element | null | undefined, box: HTMLElement): void {
  if (!part) return;
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  const pixels = Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom + 2));
  box.scrollTop += (pixels * box.offsetHeight) / outer.height; // full screen magnifies
}
