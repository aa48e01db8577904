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
  private readonly goal = svg("text", { "text-anchor": "middle", dy: 5 }, "★");
  private readonly here = svg("circle", { class: "ipz-here", r: 5.5 });

  constructor(edges: [Point, Point][], labels: string[], assist: boolean) {
    const corners: Record<string, string | number>[] = [
      { x: -8, y: 208 },
      { x: 110, y: -9, "text-anchor": "middle" },
      { x: 228, y: 208, "text-anchor": "end" },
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
      this.goal,
      this.here,
      ...labels.map((label, peg) => svg("text", corners[peg], label)),
    );
    const key = (sign: string, colour: string, words: string) =>
      html("span", {}, html("b", { style: `color: ${colour}` }, sign), ` ${words}`);
    const legend = html(
      "small",
      {},
      key("●", "var(--mark)", "now"),
      key("★", "var(--ink)", "goal"),
      key("━", "#f07818", "path taken"),
      ...(assist ? [key("┅", "var(--cheer)", "shortest way home")] : []),
    );
    this.element = html("div", { class: "ipz-card ipz-graph" }, picture, legend);
  }

  show(walks: HanoiSnapshot["walks"]): void {
    reveal(this.element, walks !== null);
    if (!walks) return;
    const [cx, cy] = scaled(walks.home[0]);
    this.taken.setAttribute("d", line(walks.taken));
    this.home.setAttribute("d", line(walks.home));
    const [x, y] = scaled(walks.goal);
    setAttributes(this.goal, { x, y });
    setAttributes(this.here, { cx, cy });
  }
}
