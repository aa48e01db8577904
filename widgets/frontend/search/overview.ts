// The search spread over its map or its graph. A site is a cell of the one, or a node of the other.

import { html } from "../shared/dom";
import type { Cell } from "../shared/geometry";
import { GraphView, type NodeMark, rgbOf } from "../shared/graph";
import { type GridData, GridView } from "../shared/grid";
import { textOf } from "../shared/grid-data";
import { mainMeasure, type OverviewScene, valueText } from "./scene";
import type { Tree } from "./tree";

const WAY = "#d98200";
const MANY_CELLS = 1_000;

interface Surface {
  element: HTMLElement;
  show(marks: NodeMark[]): void;
  scrollTo(site: number): void;
}

/** A grid whose cells go by number, as the nodes of a graph do. */
function mapSurface(map: GridData, start: number, click?: (site: number) => void): Surface {
  const cols = map.values[0].length;
  const cellOf = (site: number): Cell => [Math.floor(site / cols), site % cols];
  const grid = new GridView();
  grid.sheet.addEventListener("click", ({ x, y }) => {
    const { left, top, width, height } = grid.sheet.getBoundingClientRect();
    const [row, col] = grid.cellAt([(x - left) / width, (y - top) / height]);
    click?.(row * cols + col);
  });
  return {
    element: grid.element,
    scrollTo: (site) => grid.scrollTo(cellOf(site)),
    show(sets) {
      const marks = sets.map(({ nodes, ...mark }) => ({ ...mark, cells: nodes.map(cellOf) }));
      // A cell that has been reached takes its role's colour, and gives its room to the search's
      // number, unless it has a symbol such as the goal's.
      const values = map.values.map((row) => [...row]);
      const [symbols, colors] = [{ ...map.symbols }, { ...map.colors }];
      for (const { label, color, cells } of marks.filter(({ shape }) => shape === "fill")) {
        [symbols[label], colors[label]] = ["", [...rgbOf(color), 255]];
        for (const [row, col] of cells)
          if (!Number.isNaN(Number(textOf(values[row][col], map)))) values[row][col] = label;
      }
      marks.push({ label: "start", cells: [cellOf(start)], color: "#0c84e8", shape: "frame" });
      // The colours are in the values, and thousands of numbers too small to read would be slow.
      const isTiny = values.length * cols > MANY_CELLS && grid.sheet.offsetWidth < 12 * cols;
      const drawn = marks.filter(({ shape }) => !(isTiny && shape === "fill"));
      grid.show({ ...map, values, symbols, colors, marks: drawn });
    },
  };
}

export class Overview {
  readonly element: HTMLElement;
  private readonly surface: Surface;
  /** For each site that the search has reached, the node that it shows. */
  private shown = new Map<number, number>();

  constructor(
    private readonly tree: Tree,
    private readonly scene: OverviewScene,
    choose?: (node: number | null) => void,
  ) {
    const click = choose && ((site: number) => this.choose(site, choose));
    this.surface =
      "graph" in scene
        ? new GraphView(scene.graph, { click })
        : mapSurface(scene.map, this.siteOf(0), click);
    const caption = scene.caption && html("small", {}, scene.caption);
    this.element = html("div", { class: "ipz-overview" }, this.surface.element, caption);
  }

  show(): void {
    const { roles, scene, found, nodes } = this.tree;
    const order = (node: number) => scene.roles.indexOf(roles[node]);
    this.shown = new Map();
    for (const node of nodes.filter((node) => roles[node].name !== "duplicate")) {
      const rival = this.shown.get(this.siteOf(node));
      const lead =
        rival === undefined ? 1 : order(rival) - order(node) || scene.g[rival] - scene.g[node];
      if (lead > 0) this.shown.set(this.siteOf(node), node);
    }
    const measure = mainMeasure(scene);
    const prefix = "graph" in this.scene ? `${measure} ` : "";
    const marks = scene.roles.map((role): NodeMark => {
      const own = [...this.shown.values()].filter((node) => roles[node] === role);
      const numbers = own.map((node) => prefix + valueText(scene, measure, node));
      const sites = own.map((node) => this.siteOf(node));
      return { label: role.name, nodes: sites, color: role.colour, shape: "fill", numbers };
    });
    const way = this.tree.way().map((node) => this.siteOf(node));
    marks.push({ label: "way", nodes: way, color: found ? scene.pathLine : WAY, shape: "trail" });
    this.surface.show(marks);
  }

  /** Scrolls to the present node. */
  follow(): void {
    this.surface.scrollTo(this.siteOf(this.tree.focus));
  }

  /** Whatever else has been on the site, a click means the best of the nodes that wait there. */
  private choose(site: number, choose: (node: number | null) => void): void {
    const waiting = this.tree.frontier.find((node) => this.siteOf(node) === site);
    choose(waiting ?? this.shown.get(site) ?? null);
  }

  private siteOf(node: number): number {
    return this.scene.sites[this.tree.scene.faces[node]];
  }
}
