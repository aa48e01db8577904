// The drawing: pegs, discs, and the marks laid over them.

import { svg } from "../shared/dom";
import { type Cell, type Point, range } from "../shared/geometry";
import { discsOn, type Layout, WIDTH } from "./layout";

export class Towers {
  readonly element: SVGSVGElement;
  private readonly discs: SVGGElement[];
  private readonly definitions = svg("defs");
  private readonly prefix = `ipz-${Math.random().toString(36).slice(2)}`; // ids are page-wide
  private readonly arrow = svg("path", { class: "ipz-arrow" });
  private readonly lights = svg("g");

  constructor(
    private readonly layout: Layout,
    labels: string[],
    goal: number[],
  ) {
    const { floor, height } = layout;
    const wood = this.gradient(["#8a5a2e", "#e0b27a", "#b07a42", "#6e4420"], "across");
    const plank = this.gradient(["#b98450", "#8a5a2e", "#5f3a1a"], "down");
    this.discs = range(layout.discs).map((disc) => this.disc(disc));
    this.element = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": "true" },
      this.definitions,
      ...labels.map((_, peg) => this.peg(peg, wood)),
      svg("rect", { x: 10, y: floor, width: WIDTH - 20, height: 50, rx: 14, fill: plank }),
      ...labels.map((label, peg) => this.label(label, peg, goal)),
      ...this.discs.toReversed(),
      this.lights,
      this.arrow,
    );
    this.element.style.setProperty("--glow", this.glow());
  }

  put(disc: number, [x, y]: Point): void {
    this.discs[disc].setAttribute("transform", `translate(${x} ${y})`);
  }

  /** An arrow from one peg to another, or none. */
  showArrow(move: number[] | null, illegal: boolean): void {
    this.arrow.classList.toggle("ipz-illegal", illegal && move !== null);
    if (!move) {
      this.arrow.removeAttribute("d");
      return;
    }
    const [from, to] = move.map((peg) => this.layout.pegX(peg));
    const y = this.layout.pegTop - 5;
    const curve = `M${from} ${y}C${from} 0 ${to} ${-10} ${to} ${y}`;
    this.arrow.setAttribute("d", `${curve}m-14 -16l14 16l14 -16`);
  }

  /** Picks out the discs with these numbers. */
  highlight(numbers: number[] = []): void {
    for (const [disc, element] of this.discs.entries()) {
      element.classList.toggle("ipz-in-call", numbers.includes(disc + 1));
    }
  }

  light(cells: Cell[]): void {
    const { column: width, thickness: height } = this.layout;
    const lights = cells.map((cell) => {
      const [x, y] = this.layout.cell(...cell);
      const box = { x: x - width / 2, y: y - height / 2, width, height };
      return svg("rect", { class: "ipz-pointed", rx: 6, ...box });
    });
    this.lights.replaceChildren(...lights);
  }

  private gradient(colours: string[], direction: "across" | "down"): string {
    const id = `${this.prefix}-${this.definitions.childElementCount}`;
    const stops = colours.map((colour, index) =>
      svg("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
    );
    const end = direction === "down" ? { x2: 0, y2: 1 } : { x2: 1, y2: 0 };
    this.definitions.append(svg("linearGradient", { id, ...end }, ...stops));
    return `url(#${id})`;
  }

  /** WebKit gives the parts of a drawing none of CSS's own filters. */
  private glow(): string {
    const id = `${this.prefix}-glow`;
    const shadow = { dx: 0, dy: 0, stdDeviation: 7, style: "flood-color: var(--mark)" };
    const reach = this.layout.thickness / 2 + 21;
    const region = { x: -WIDTH / 2, y: -reach, width: WIDTH, height: 2 * reach };
    const filter = { id, filterUnits: "userSpaceOnUse", ...region };
    this.definitions.append(svg("filter", filter, svg("feDropShadow", shadow)));
    return `url(#${id})`;
  }

  private peg(peg: number, fill: string): SVGElement {
    const { pegTop, floor, column } = this.layout;
    const width = Math.min(24, column / 8);
    const x = this.layout.pegX(peg) - width / 2;
    return svg("rect", { x, y: pegTop, width, height: floor - pegTop + 20, rx: width / 2, fill });
  }

  /** A star marks a goal, and lists its discs unless it is to have them all. */
  private label(label: string, peg: number, goal: number[]): SVGElement {
    const wanted = discsOn(goal, peg);
    const listed = wanted.length < goal.length ? wanted : [];
    const text = [label, ...(wanted.length > 0 ? ["★", ...listed] : [])].join(" ");
    const size = Math.min(30, (1.5 * this.layout.column) / text.length);
    const at = { x: this.layout.pegX(peg), y: this.layout.floor + 26 };
    return svg("text", { ...at, class: "ipz-peg-label", "font-size": size }, text);
  }

  private shape(disc: number): Record<string, number> {
    const [width, height] = [this.layout.discWidth(disc), this.layout.thickness * 0.96];
    return { x: -width / 2, y: -height / 2, width, height, rx: height / 2.2 };
  }

  private disc(disc: number): SVGGElement {
    const hue = (280 * disc) / Math.max(this.layout.discs - 1, 1);
    const shades = [84, 68, 60, 44].map((lightness) => `hsl(${hue} 80% ${lightness}%)`);
    const paint = { fill: this.gradient(shades, "down"), stroke: `hsl(${hue} 60% 28%)` };
    return svg(
      "g",
      { class: "ipz-disc", "data-disc": disc + 1, style: `--thick: ${this.layout.thickness}px` },
      svg("rect", { ...this.shape(disc), ...paint }),
      svg("text", { "font-size": this.layout.thickness * 0.7 }, `${disc + 1}`),
    );
  }
}
