// The program's own grid or graph, with its marks and their legend.

import { button, html, reveal, setText } from "../shared/dom";
import { GraphView } from "../shared/graph";
import { type GridData, GridView } from "../shared/grid";
import type { Drawn } from "./snapshot";

export class Picture {
  readonly element = html("div", { class: "ipz-picture", role: "group", "aria-label": "Grid" });
  private readonly tabs = html("span", { class: "ipz-picture-tabs" });
  private readonly key = html("span", { class: "ipz-picture-key" });
  private readonly room = html("div", { class: "ipz-picture-room" });
  private readonly legend = html("div", { class: "ipz-picture-legend" });
  private readonly missing = html("p");
  private readonly order: HTMLElement;
  private readonly off = new Set<string>();
  private readonly events = {
    switched: (label: string, on: boolean) => {
      on ? this.off.delete(label) : this.off.add(label);
      if (this.drawn) this.showKey(this.drawn);
    },
  };
  private readonly grid = new GridView(this.events);
  private graph?: { view: GraphView; scene: string };
  private drawn?: Drawn;

  /** `choose` draws another variable, or with null what `other` names, such as the game. */
  constructor(
    swap: () => void,
    private readonly choose?: (name: string | null) => void,
    private readonly other?: string,
  ) {
    this.order = button("", swap);
    this.order.title = "The order of the numbers in a pair. Press to swap it.";
    const heading = html("div", { class: "ipz-picture-heading" }, this.tabs, this.key);
    this.element.append(heading, this.room, this.legend);
  }

  show(drawn: Drawn): void {
    const { name, cells, graph, order } = drawn;
    if (!this.drawn) this.addTabs(drawn);
    this.drawn = drawn;
    for (const tab of this.tabs.querySelectorAll("button"))
      tab.ariaPressed = `${tab.dataset.name === name}`;
    setText(this.missing, `${name} is not made yet.`);
    setText(this.order, `pairs: ${order} ⇄`);
    reveal(this.order, order !== undefined);

    const view = graph ? this.graphView(graph) : cells && this.grid;
    if ((view?.element ?? this.missing) !== this.room.firstChild) {
      this.room.replaceChildren(view?.element ?? this.missing);
      this.legend.replaceChildren(...(view ? [this.order, view.legend] : []));
    }
    if (cells) this.grid.show(cells);
    if (graph) this.graph?.view.show(graph.marks);
    const [current] = cells?.changed?.length ? cells.changed : (cells?.marks?.at(-1)?.cells ?? []);
    if (current) this.grid.scrollTo(current);
    this.showKey(drawn);
  }

  private graphView({ scene }: NonNullable<Drawn["graph"]>): GraphView {
    const text = JSON.stringify(scene);
    if (this.graph?.scene !== text)
      this.graph = { view: new GraphView(scene, this.events), scene: text };
    return this.graph.view;
  }

  private addTabs({ name, names }: Drawn): void {
    const { choose, other } = this;
    if (!choose || (names.length < 2 && !other)) {
      this.tabs.append(html("b", {}, `${name}`));
      return;
    }
    for (const name of names) {
      const tab = button(name, () => choose(name));
      tab.dataset.name = name;
      this.tabs.append(tab);
    }
    if (other) this.tabs.append(button(other, () => choose(null)));
  }

  /** What the colours and the numbers stand for. */
  private showKey({ cells, colours = [], graph }: Drawn): void {
    const marks = [...(cells?.marks ?? []), ...(graph?.marks ?? [])];
    const top = marks.findLast(
      (mark) => mark.label && mark.numbers?.length && !this.off.has(mark.label),
    );
    const parts = colours.map((value) => swatch(value, cells));
    const hasCosts = cells?.style === "map" && cells.values.flat().some((v) => +v > 1 && +v < 10);
    if (hasCosts) parts.push(html("span", {}, "on brown: cost to enter"));
    if (top) parts.push(html("span", {}, `numbers: ${top.label}`));
    this.key.replaceChildren(...parts);
  }
}

function swatch(value: string, cells?: GridData): HTMLElement {
  const [red, green, blue, opacity] = cells?.colors?.[value] ?? [0, 0, 0, 0];
  const sample = html("i", {
    style: `background: rgb(${red} ${green} ${blue} / ${opacity / 255})`,
  });
  return html("span", {}, sample, value.trim() ? value : `"${value}"`);
}
