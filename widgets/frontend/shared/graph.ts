// A graph with labelled sets of nodes on top. Python lays it out, in logic/drawing/graph.py.
//
// Like the grid, it takes its room from --grid-width and --grid-height. It never shrinks below
// the scale --graph-min, and scrolls instead.

import "./graph.css";
import "./grid.css";
import { html, setAttributes, setText, svg } from "./dom";
import type { Point } from "./geometry";
import type { CellMark } from "./grid-data";
import { Legend } from "./grid-marks";

type Box = [left: number, top: number, width: number, height: number];

interface NodeBox {
  name: string;
  box: Box;
  radius: number;
  texts: [words: string, y: number, size: number][];
  tag: Point;
}

interface EdgeLine {
  ends: [source: number, target: number];
  points: Point[];
  arrow: Point[];
  cost: string;
  label: Box;
}

export interface GraphScene {
  size: Point;
  nodes: NodeBox[];
  edges: EdgeLine[];
}

/** "fill" colours the nodes, "trail" the edges from each to the next, and any other rings them. */
export interface NodeMark extends Omit<CellMark, "cells"> {
  nodes: readonly number[];
}

export interface GraphEvents {
  click?(node: number): void;
  switched?(label: string, on: boolean): void;
}

const RING = 4;
const TAG: Point = [44, 18];

function rect([x, y, width, height]: Box, radius: number, out = 0): SVGRectElement {
  const size = { width: width + 2 * out, height: height + 2 * out };
  return svg("rect", { x: x - out, y: y - out, ...size, rx: radius + out });
}

function nodeOf({ name, box, radius, texts }: NodeBox): SVGGElement {
  const x = box[0] + box[2] / 2;
  const lines = texts.map(([words, y, size]) => svg("text", { x, y, "font-size": size }, words));
  return svg("g", { class: "ipz-graph-node", "data-node": name }, rect(box, radius), ...lines);
}

function edgeOf({ points, arrow }: EdgeLine): SVGGElement {
  const edge = svg("g", { class: "ipz-graph-edge" }, svg("polyline", { points: points.join(" ") }));
  if (arrow.length) edge.append(svg("polygon", { points: arrow.join(" ") }));
  return edge;
}

function labelOf(box: Box, words: string, name: string): SVGGElement {
  const text = svg("text", { x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 }, words);
  if (words.length * 8 > box[2])
    setAttributes(text, { textLength: box[2] - 5, lengthAdjust: "spacingAndGlyphs" });
  return svg("g", { class: `ipz-graph-${name}` }, rect(box, 8), text);
}

export class GraphView {
  readonly element = html("div", { class: "ipz-graph-view" });
  readonly legend: HTMLElement;
  private readonly keys: Legend;
  private readonly nodes: SVGGElement[];
  private readonly edges: SVGGElement[];
  private readonly rings = svg("g", { class: "ipz-graph-rings" });
  private readonly tags = svg("g");
  private readonly description = svg("desc");
  private marks: readonly NodeMark[] = [];

  constructor(
    private readonly scene: GraphScene,
    { click, switched }: GraphEvents = {},
  ) {
    this.keys = new Legend((label, on) => {
      this.show(this.marks);
      switched?.(label, on);
    });
    this.legend = this.keys.element;
    this.nodes = scene.nodes.map(nodeOf);
    this.edges = scene.edges.map(edgeOf);
    const costs = scene.edges.flatMap(({ label, cost }) =>
      cost ? labelOf(label, cost, "cost") : [],
    );
    const [width, height] = scene.size;
    const picture = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The graph" };
    const parts = [this.description, this.rings, ...this.edges, ...costs, ...this.nodes, this.tags];
    this.element.append(svg("svg", picture, ...parts));
    this.element.style.cssText = `--graph-width: ${width}; --graph-height: ${height}`;
    this.element.toggleAttribute("data-clickable", click !== undefined);
    for (const [index, node] of this.nodes.entries())
      node.addEventListener("click", () => click?.(index));
  }

  show(all: readonly NodeMark[]): void {
    this.marks = all;
    const marks = all.filter(({ label }) => !this.keys.off.has(label));
    const [fills, tags] = [new Map<number, NodeMark>(), new Map<number, string>()];
    const trails = new Map<string, NodeMark>();
    const rings = this.nodes.map(() => new Set<NodeMark>());
    for (const mark of marks) {
      for (const [index, node] of mark.nodes.entries()) {
        if (mark.numbers?.[index]) tags.set(node, mark.numbers[index]);
        if (mark.shape === "fill") fills.set(node, mark);
        else if (mark.shape === "trail") trails.set(`${mark.nodes[index - 1]},${node}`, mark);
        else rings[node].add(mark);
      }
    }
    for (const [index, node] of this.nodes.entries()) paint(node, "fill", fills.get(index));
    for (const [index, { ends, arrow }] of this.scene.edges.entries()) {
      const back = arrow.length ? undefined : trails.get(`${ends[1]},${ends[0]}`);
      paint(this.edges[index], "trail", trails.get(`${ends}`) ?? back);
    }
    this.rings.replaceChildren(...rings.flatMap((set, node) => this.ringsOf(node, [...set])));
    this.tags.replaceChildren(...[...tags].map(([node, words]) => this.tagOf(node, words)));

    const names = ({ nodes }: NodeMark) => nodes.map((node) => this.scene.nodes[node].name);
    const named = marks.filter(({ label, nodes }) => label && nodes.length);
    setText(this.description, named.map((m) => `${m.label}: ${names(m).join(", ")}.`).join(" "));
    const sample = ({ shape }: NodeMark) =>
      shape === "fill" || shape === "trail" ? shape : "ring";
    this.keys.show(all.map((mark) => ({ ...mark, cells: [], shape: sample(mark) })));
  }

  /** If the graph scrolls, brings this node to the middle. */
  scrollTo(node: number): void {
    const { element, scene } = this;
    const [x, y, width, height] = scene.nodes[node].box;
    element.scrollTo(
      (element.scrollWidth * (x + width / 2)) / scene.size[0] - element.clientWidth / 2,
      (element.scrollHeight * (y + height / 2)) / scene.size[1] - element.clientHeight / 2,
    );
  }

  /** The outermost first, since each covers the middle of the one before. */
  private ringsOf(node: number, marks: NodeMark[]): SVGElement[] {
    const { box, radius, name } = this.scene.nodes[node];
    const rings = marks.map(({ label, color }, index) => {
      const ring = rect(box, radius, RING * (index + 1));
      setAttributes(ring, { fill: color, "data-label": label, "data-node": name });
      return ring;
    });
    return rings.reverse();
  }

  private tagOf(node: number, words: string): SVGElement {
    const { tag, name } = this.scene.nodes[node];
    const width = Math.min(TAG[0], 8 * words.length + 10);
    const label = labelOf([tag[0] - width / 2, tag[1] - TAG[1] / 2, width, TAG[1]], words, "tag");
    label.dataset.node = name;
    return label;
  }
}

function paint(element: SVGElement, kind: "fill" | "trail", mark?: NodeMark): void {
  if (mark) setAttributes(element, { [`data-${kind}`]: mark.label });
  else element.removeAttribute(`data-${kind}`);
  element.style.setProperty("--node-mark", mark?.color ?? null);
  if (mark) element.style.setProperty("--node-ink", inkOn(mark.color));
}

/** From "#rrggbb". */
export function rgbOf(color: string): [red: number, green: number, blue: number] {
  const whole = Number.parseInt(color.slice(1, 7), 16);
  return [whole >> 16, (whole >> 8) & 255, whole & 255];
}

function inkOn(color: string): string {
  const [red, green, blue] = rgbOf(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? "#17202a" : "#fff";
}
