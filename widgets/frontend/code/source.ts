// The program's text, with a mark on the line that runs next.

import { html, onResize } from "../shared/dom";
import type { CodeSnapshot, SourceRow } from "./snapshot";

export class Source {
  readonly element = html("div", { class: "ipz-source", role: "group", "aria-label": "Source" });
  private readonly rows: HTMLElement[];
  private shown?: HTMLElement;

  constructor(source: SourceRow[], visit: (row: number) => void, signal: AbortSignal) {
    this.rows = source.map(({ number, pieces, beginsBlock }, index) => {
      const spans = pieces.map(([colour, piece]) =>
        colour ? html("span", { class: `ipz-${colour}` }, piece) : piece,
      );
      const row = html(
        "button",
        { type: "button", tabindex: index ? -1 : 0, title: `Run to line ${number}` },
        html("small", {}, `${number}`),
        html("code", {}, ...spans),
      );
      row.classList.toggle("ipz-block", beginsBlock && index > 0);
      row.addEventListener("click", ({ detail }) => {
        visit(index);
        // After a click, the keys should step the program.
        if (detail > 0) row.closest<HTMLElement>(".ipypuzzles")?.focus({ preventScroll: true });
      });
      return row;
    });
    this.element.append(html("div", {}, ...this.rows));
    // As on entering full screen, which forgets how far it was scrolled.
    onResize(this.element, signal, () => this.scroll());
    if (source.length === 0) this.element.append(html("p", {}, "There is no source to show."));
  }

  show({ stack, chosen, hiddenCalls, kind, illegal, fault }: CodeSnapshot): void {
    const marks = new Map(stack.map(({ row }) => [row, "waiting"]));
    const shown = stack[chosen - hiddenCalls]?.row ?? null;
    marks.set(shown, "chosen");
    marks.set(
      stack.at(-1)?.row ?? null,
      illegal || (fault && kind !== "return" && kind !== "move") ? "raise" : kind,
    );
    for (const [index, row] of this.rows.entries()) {
      row.dataset.mark = marks.get(index) ?? "";
      row.ariaCurrent = index === stack.at(-1)?.row ? "step" : null;
    }
    this.shown = shown === null ? undefined : this.rows[shown];
    this.scroll();
  }

  /** Moves the focus among the rows, if it is on one. */
  walk(from: EventTarget | null, by: number): boolean {
    const index = this.rows.indexOf(from as HTMLElement);
    if (index >= 0) this.rows[index + by]?.focus();
    return index >= 0;
  }

  /** Not `scrollIntoView`, which would scroll the notebook too. */
  private scroll(): void {
    if (!this.shown) return;
    const { offsetTop, offsetHeight } = this.shown;
    const { scrollTop, clientHeight } = this.element;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight) {
      this.element.scrollTop = offsetTop - clientHeight / 3;
    }
  }
}
