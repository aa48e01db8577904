// The chosen call's variables, and what it is returning.

import { bringIntoSight, html, setText } from "../shared/dom";
import { Panel } from "../shared/panel";
import type { CodeSnapshot, Variable } from "./snapshot";

export class Variables {
  readonly element = html("div", { class: "ipz-variables", role: "group", tabindex: 0 });
  private rows = new Map<string, { panel: Panel; same: HTMLElement }>();

  constructor() {
    this.element.ariaLabel = "Variables";
  }

  show({ variables, outcome }: CodeSnapshot): void {
    const shown = [...outcome, ...variables];
    this.rows = new Map(shown.map((variable) => [variable.name, this.row(variable)]));
    const elements = [...this.rows.values()].map(({ panel }) => panel.element);
    for (const [index, element] of elements.entries()) {
      element.classList.toggle("ipz-outcome", index < outcome.length);
    }
    const { scrollTop } = this.element;
    this.element.replaceChildren(...elements);
    this.element.scrollTop = scrollTop;
    const changed = elements[shown.findIndex(({ changed }) => changed)];
    bringIntoSight(changed, this.element);
    bringIntoSight(changed?.querySelector(".ipz-changed"), this.element); // of a tall array
  }

  private row(variable: Variable) {
    const row = this.rows.get(variable.name) ?? { panel: new Panel(() => {}), same: html("em") };
    const { element } = row.panel;
    row.panel.show({ ...variable, before: variable.before ?? null }, null, []);
    setText(row.same, variable.same.length ? `same as ${variable.same.join(", ")}` : "");
    element.firstElementChild?.append(row.same);
    element.classList.toggle("ipz-just-changed", variable.changed);
    element.classList.toggle("ipz-position", variable.board === true);
    element.classList.toggle("ipz-entries", variable.text?.includes("\n") === true);
    element.title = variable.text ?? "";
    return row;
  }
}
