// The chosen call's variables, and what it is returning.

import { bringIntoSight, button, html, reveal, setText } from "../shared/dom";
import { Panel } from "../shared/panel";
import type { CodeSnapshot, Drawn, Variable } from "./snapshot";

interface Row {
  panel: Panel;
  same: HTMLElement;
  draw: HTMLElement;
}

export class Variables {
  readonly element = html("div", { class: "ipz-variables", role: "group", tabindex: 0 });
  private rows = new Map<string, Row>();

  /** `choose` draws a variable as the grid. */
  constructor(private readonly choose?: (name: string) => void) {
    this.element.ariaLabel = "Variables";
  }

  show({ variables, outcome, grid }: CodeSnapshot): void {
    const shown = [...outcome, ...variables];
    this.rows = new Map(shown.map((variable) => [variable.name, this.row(variable, grid)]));
    const elements = [...this.rows.values()].map(({ panel }) => panel.element);
    for (const [index, element] of elements.entries()) {
      element.classList.toggle("ipz-outcome", index < outcome.length);
    }
    // Rows that stay are left in place, so that their buttons keep the focus.
    for (const old of [...this.element.children] as HTMLElement[]) {
      if (elements.includes(old)) continue;
      reveal(old, false);
      old.remove();
    }
    for (const [index, element] of elements.entries()) {
      const there = this.element.children[index] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    }
    const changed = elements[shown.findIndex(({ changed }) => changed)];
    bringIntoSight(changed, this.element);
    bringIntoSight(changed?.querySelector(".ipz-changed"), this.element); // of a tall array
  }

  private newRow(name: string): Row {
    const [panel, draw] = [new Panel(() => {}), button("Draw", () => {})];
    draw.ariaLabel = `Draw ${name}`;
    // The button is for the keyboard; a click anywhere on the row does the same.
    panel.element.addEventListener("click", () => draw.hidden || this.choose?.(name));
    return { panel, same: html("em"), draw };
  }

  private row(variable: Variable, grid: Drawn): Row {
    const { name } = variable;
    const row = this.rows.get(name) ?? this.newRow(name);
    const { element } = row.panel;
    row.panel.show({ ...variable, before: variable.before ?? null });
    setText(row.same, variable.same.length ? `same as ${variable.same.join(", ")}` : "");
    if (!row.draw.parentElement) element.firstElementChild?.append(row.same, row.draw);
    reveal(row.draw, this.choose !== undefined && name !== grid.name && grid.names.includes(name));
    element.classList.toggle("ipz-drawn", name === grid.name);
    element.classList.toggle("ipz-just-changed", variable.changed);
    element.classList.toggle("ipz-position", variable.board === true);
    element.classList.toggle("ipz-entries", variable.text?.includes("\n") === true);
    element.title = variable.text ?? "";
    return row;
  }
}
