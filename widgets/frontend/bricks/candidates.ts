// The bot's choices for the present piece, with the numbers behind each.

import { html, reveal } from "../shared/dom";
import type { Cell } from "../shared/geometry";
import type { BricksSnapshot, Candidates } from "./snapshot";

export class CandidatesTable {
  readonly element = html("div", { class: "ipz-candidates", tabindex: 0, role: "group" });
  private shown: Candidates | null = null;
  private rows: HTMLElement[] = [];
  private picked = 0;

  constructor(private readonly redraw: () => void) {
    this.element.ariaLabel = "The bot’s choices";
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowDown" || key === "ArrowUp")
        this.pick(this.picked + (key === "ArrowUp" ? -1 : 1), true);
    });
  }

  /** The cells of the row that is pointed at, or else of the one that was taken. */
  get outlined(): Cell[] | undefined {
    return this.shown?.rows[this.picked]?.cells;
  }

  show({ candidates, switches }: BricksSnapshot): void {
    reveal(this.element, Boolean(switches?.candidates));
    if (JSON.stringify(candidates) === JSON.stringify(this.shown) && this.element.firstChild)
      return;
    this.shown = candidates;
    if (!candidates) {
      this.element.replaceChildren("The choices show while the game is paused.");
      return;
    }
    const { names, weights, rows } = candidates;
    const cells = (tag: "th" | "td", values: unknown[]) =>
      values.map((value) => html(tag, {}, `${value}`));
    const headings = ["choice", ...(weights ? ["score"] : []), ...names].map((name) =>
      html("th", { scope: "col" }, html("span", {}, name.replaceAll("_", " "))),
    );
    const head = html("thead", {}, html("tr", {}, ...headings));
    if (weights)
      head.append(
        html(
          "tr",
          {},
          ...cells("td", ["", "weight", ...weights.map((weight) => +weight.toFixed(2))]),
        ),
      );
    this.rows = rows.map(({ score, features, taken }, index) => {
      const figures = [...(weights ? [score] : []), ...features];
      const row = html(
        "tr",
        {},
        ...cells("th", [taken ? "✓" : index + 1]),
        ...cells("td", figures),
      );
      row.addEventListener("pointerenter", () => this.pick(index));
      return row;
    });
    this.element.replaceChildren(html("table", {}, head, html("tbody", {}, ...this.rows)));
    this.pick(
      Math.max(
        0,
        rows.findIndex((row) => row.taken),
      ),
    );
  }

  private pick(index: number, scroll = false): void {
    if (!this.rows[index]) return;
    this.picked = index;
    for (const [other, row] of this.rows.entries())
      row.classList.toggle("ipz-picked", other === index);
    if (scroll) this.element.scrollTop = this.rows[index].offsetTop - this.element.clientHeight / 2;
    this.redraw();
  }
}
