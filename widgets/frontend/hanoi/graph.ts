// Every position as a point and every move as a line: a Sierpiński triangle.

import { html, reveal, setAttributes, svg } from "../shared/dom";
import type { Point } from "../shared/geometry";
import type { HanoiSnapshot } from "./snapshot";

const scaled = ([x, y]: Point): Point => [x * 220, y * 190];
const line = (points: Point[]): string => `M${points.map(scaled).join("L")}`;

export class GraphPanel {
  readonly element: HTMLElement;
  private readonly taken = svg("path", { class: "ipz-taken" });
  private readonly home = svg("path", { class: "ipz-home" });
  private readonly here = svg("circle", { class: "ipz-here", r: 5.5 });

  constructor(edges: [Point, Point][], labels: string[]) {
    const corners = [
      { x: -4, y: 208 },
      { x: 110, y: -9 },
      { x: 224, y: 208 },
    ];
    const dots = edges.flat().map((point) => `${line([point])}h0`);
    const picture = svg(
      "svg",
      { viewBox: "-18 -24 256 238", role: "img", "aria-label": "The state graph" },
      svg("path", { class: "ipz-edges", d: edges.map(line).join("") }),
      svg("path", {
        class: "ipz-edges",
        d: dots.join(""),
        "stroke-width": edges.length < 200 ? 5 : 2,
      }),
      this.taken,
      this.home,
      this.here,
      ...labels.map((label, peg) => svg("text", corners[peg], label)),
    );
    const keys = ["● now", "━ path taken", "┅ shortest way home"];
    const legend = html("small", {}, ...keys.map((key) => html("span", {}, key)));
    this.element = html("div", { class: "ipz-card ipz-graph" }, picture, legend);
  }

  show(walks: HanoiSnapshot["walks"]): void {
    reveal(this.element, walks !== null);
    if (!walks) return;
    const [cx, cy] = scaled(walks.home[0]);
    this.taken.setAttribute("d", line(walks.taken));
    this.home.setAttribute("d", line(walks.home));
    setAttributes(this.here, { cx, cy });
  }
}
