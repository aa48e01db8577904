// The call stack, and its place in the tree of all calls.

import { button, enable, html, svg } from "../shared/dom";
import type { Calls } from "./snapshot";

const [WIDTH, LEVEL] = [240, 15];

export class CallsPanel {
  readonly element: HTMLElement;
  private readonly stack = html("div", { class: "ipz-stack", role: "list", tabindex: 0 });
  private readonly tree = svg("svg", { role: "img", "aria-label": "The place in the call tree" });
  private readonly buttons: HTMLElement[];

  constructor(send: (type: string) => void) {
    this.stack.ariaLabel = "Calls under way";
    this.buttons = [button("Step over", () => send("over")), button("Step out", () => send("out"))];
    const row = html("div", { class: "ipz-row" }, ...this.buttons);
    this.element = html("div", { class: "ipz-card ipz-recursion" }, this.stack, this.tree, row);
  }

  show(calls: Calls | null, atEnd: boolean): void {
    const idle = atEnd ? "No calls left." : "No call: one move by itself.";
    const lines = (calls?.stack ?? [idle]).map((text, depth) =>
      html("div", { role: "listitem", style: `--depth: ${Math.min(depth, 8)}` }, text),
    );
    this.stack.replaceChildren(...lines);
    requestAnimationFrame(() => this.stack.scrollTo(0, this.stack.scrollHeight));
    for (const element of this.buttons) enable(element, !atEnd);
    if (calls) this.drawTree(calls);
    this.tree.style.visibility = calls ? "" : "hidden";
  }

  /** Each call sits over the middle of its moves, so time runs from left to right. */
  private drawTree({ tree, place }: Calls): void {
    const x = (start: number, end: number) => (WIDTH * (start + end)) / 2;
    const parts = tree.flatMap((level, depth) =>
      level.map(([start, end, running]) => {
        const [cx, cy] = [x(start, end), (depth + 0.5) * LEVEL];
        const parent = tree[depth - 1]?.find(([from, to]) => from <= start && end <= to);
        const branch = parent ? `M${x(parent[0], parent[1])} ${cy - LEVEL}L${cx} ${cy}` : "";
        return svg(
          "g",
          { class: running ? "ipz-running" : end <= place ? "ipz-done" : "" },
          svg("path", { d: branch }),
          svg("circle", { cx, cy, r: running ? 4.5 : 3 }),
        );
      }),
    );
    this.tree.setAttribute("viewBox", `-5 0 ${WIDTH + 10} ${tree.length * LEVEL}`);
    this.tree.replaceChildren(...parts);
  }
}
