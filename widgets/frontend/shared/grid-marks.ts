// Marks over a grid, each as one path, and the legend that switches them.

import { html, setAttributes, svg, toggle } from "./dom";
import { type Cell, clamp } from "./geometry";
import { borderPath } from "./grid-border";
import type { CellMark } from "./grid-data";

/** The part of a cell in which a small shape lies. */
const CORNERS: Record<string, string | undefined> = {
  dot: ".6 0 .4 .4",
  triangle: ".05 .05 .3 .3",
  cross: ".05 .65 .3 .3",
};

const circle = (radius: number) =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Path data from the middle of a cell that is 1 high and `aspect` wide. */
function outline(shape: CellMark["shape"], aspect: number): string {
  const width = aspect - 0.1;
  if (shape === "ring") return circle(0.4);
  if (shape === "diamond") return "m0-.46.46.46-.46.46-.46-.46z";
  // Shapes that would hide the cell's text are small, and have a corner each.
  const corner = aspect / 2 - 0.2;
  if (shape === "dot") return `m${corner}-.3${circle(0.1)}`;
  if (shape === "triangle") return `m${-corner}-.42.13.24h-.26z`;
  if (shape === "cross") return `m${-corner - 0.12} .18.24.24m0-.24-.24.24`;
  return `m${-width / 2}-.45h${width}v.9h${-width}z`;
}

function pathOf({ label, cells, color, shape }: CellMark, size: Cell, aspect: number): SVGElement {
  const middles = cells.map(
    ([row, col]) => `${(clamp(col, -1, size[1]) + 0.5) * aspect} ${clamp(row, -1, size[0]) + 0.5}`,
  );
  const each = outline(shape, aspect);
  const d =
    shape === "trail"
      ? `M${middles[0]}${circle(0.06)}M${middles.join("L")}`
      : shape === "border"
        ? borderPath(cells, aspect)
        : middles.map((middle) => `M${middle}${each}`).join("");
  const path = svg("path", { d, "data-label": label, "data-shape": shape });
  path.dataset.cells = cells.join(" ");
  path.style.color = color;
  return path;
}

export class Marks {
  readonly element = svg("svg", { class: "ipz-grid-marks", "aria-hidden": "true" });
  private shown = "";

  show(marks: readonly CellMark[], size: Cell, aspect: number): void {
    const drawn = marks.filter(({ shape, cells }) => shape !== "fill" && cells.length);
    const key = JSON.stringify([drawn, size, aspect]);
    if (key === this.shown) return;
    this.shown = key;
    setAttributes(this.element, { viewBox: `0 0 ${size[1] * aspect} ${size[0]}` });
    this.element.replaceChildren(...drawn.map((mark) => pathOf(mark, size, aspect)));
  }
}

export class Legend {
  readonly element = html("div", { class: "ipz-grid-legend", role: "group" });
  /** Labels stay switched off while their marks come and go. */
  readonly off = new Set<string>();
  private keys = new Map<string, HTMLElement>();

  constructor(private readonly switched: (label: string, on: boolean) => void) {
    this.element.ariaLabel = "Marks";
  }

  show(marks: readonly CellMark[]): void {
    const before = this.keys;
    this.keys = new Map();
    for (const mark of marks.filter(({ label }) => label)) {
      const name = [mark.label, mark.color, mark.shape].join("\0");
      this.keys.set(name, before.get(name) ?? this.key(mark));
    }
    // Keys that stay are left in place, so that they keep the focus.
    for (const [name, key] of before) {
      if (this.keys.has(name)) continue;
      if (key.matches(":focus")) key.closest<HTMLElement>(".ipypuzzles")?.focus();
      key.remove();
    }
    for (const [index, key] of [...this.keys.values()].entries()) {
      const there = this.element.children[index] ?? null;
      if (there !== key) this.element.insertBefore(key, there);
    }
  }

  private key(mark: CellMark): HTMLElement {
    const { label, shape } = mark;
    const key = toggle(label, () => {
      key.on ? this.off.delete(label) : this.off.add(label);
      this.switched(label, key.on);
    });
    key.on = !this.off.has(label);
    key.element.ariaPressed = `${key.on}`;
    const sample = pathOf({ ...mark, cells: [[0, 0]] }, [1, 1], 1);
    if (shape === "trail") sample.setAttribute("d", "M.1.8H.5V.2H.9");
    key.element.prepend(
      svg("svg", { viewBox: CORNERS[shape] ?? "0 0 1 1", "aria-hidden": "true" }, sample),
    );
    return key.element;
  }
}
