// The bot's choices for the present piece, with the numbers behind each.

import { html, reveal } from "../shared/dom";
import type { Cell } from "../shared/geometry";
import type { BricksSnapshot, Candidates } from "./snapshot";

export class CandidatesTable {
  readonly element = html("div", { class: "ipz-candidates", tabindex: 0, role: "group" });
  private shown: Candidates | null = null;
  private rows: HTMLElement[] = [];
  /** The row that is pointed at, if any. */
  private picked: number | null = null;

  constructor(private readonly redraw: () => void) {
    this.element.ariaLabel = "The bot’s choices";
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "ArrowDown" || key === "ArrowUp")
        this.pick((this.picked ?? this.marked) + (key === "ArrowUp" ? -1 : 1), true);
    });
    this.element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "touch" || this.pick(null),
    );
  }

  /** The cells of the row that is pointed at, or else the hint's, or else those of the move made. */
  outlined(hint: Cell[]): Cell[] {
    if (this.picked === null && hint.length > 0) return hint;
    return this.shown?.rows[this.picked ?? this.marked]?.cells ?? [];
  }

  private get marked(): number {
    return Math.max(0, this.shown?.rows.findIndex((row) => row.taken || row.played) ?? 0);
  }

  show({ candidates, switches, notice }: BricksSnapshot, previous: BricksSnapshot): void {
    if (notice?.number !== previous.notice?.number) this.pick(null); // as after Hint
    reveal(this.element, Boolean(switches?.candidates));
    if (JSON.stringify(candidates) === JSON.stringify(this.shown) && this.element.firstChild)
      return;
    this.shown = candidates;
    if (!candidates) {
      this.element.replaceChildren("The choices show while the game is paused.");
      return;
    }
    const { title, names, weights, rows } = candidates;
    const cells = (tag: "th" | "td", values: unknown[]) =>
      values.map((value) => html(tag, {}, `${value}`));
    const headings = ["choice", ...(weights ? ["score"] : []), ...names].map((name) =>
      html("th", { scope: "col" }, html("span", {}, name.replaceAll("_", " "))),
    );
    this.element.style.setProperty("--columns", `${headings.length}`);
    const head = html("thead", {}, html("tr", {}, ...headings));
    if (weights)
      head.append(
        html(
          "tr",
          {},
          ...cells("td", ["", "weight", ...weights.map((weight) => +weight.toPrecision(4))]),
        ),
      );
    this.rows = rows.map(({ score, features, taken, played }, index) => {
      const figures = [...(weights ? [score] : []), ...features];
      const row = html(
        "tr",
        {},
        ...cells("th", [taken ? "✓" : played ? `${index + 1}, played` : index + 1]),
        ...cells("td", figures),
      );
      row.addEventListener("pointerenter", () => this.pick(index));
      return row;
    });
    this.element.replaceChildren(
      html("table", {}, html("caption", {}, title), head, html("tbody", {}, ...this.rows)),
    );
    this.pick(null);
  }

  private pick(index: number | null, scroll = false): void {
    if (index !== null && !this.rows[index]) return;
    this.picked = index;
    for (const [other, row] of this.rows.entries())
      row.classList.toggle("ipz-picked", other === (index ?? this.marked));
    if (scroll && index !== null)
      this.element.scrollTop = this.rows[index].offsetTop - this.element.clientHeight / 2;
    this.redraw();
  }
}
