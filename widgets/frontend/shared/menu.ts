// One button, behind which stand the options that a first game can do without.

import { button, html, icon, reveal } from "./dom";

const SLIDERS =
  "M1 3h14v1.6H1zM1 7.2h14v1.6H1zM1 11.4h14v1.6H1zM4 1.5h2.4v4.6H4zM9.6 5.7H12v4.6H9.6zM5.6 9.9H8v4.6H5.6z";

export class Menu {
  private readonly items = html("div", { class: "ipz-menu", role: "group", hidden: "" });
  private readonly opener = button(
    "Options",
    () => this.open(this.items.hidden !== false),
    icon(SLIDERS),
  );
  readonly element = html("div", { class: "ipz-options", hidden: "" }, this.opener, this.items);

  constructor(root: HTMLElement) {
    this.items.ariaLabel = "Options";
    this.opener.ariaExpanded = "false";
    root.addEventListener("pointerdown", (event) => {
      if (!event.composedPath().includes(this.element)) this.open(false);
    });
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(relatedTarget as Node | null)) this.open(false);
    });
  }

  add(...items: HTMLElement[]): void {
    this.items.append(...items);
    reveal(this.element, true);
  }

  /** Says whether that changed anything. */
  open(open: boolean): boolean {
    if (this.items.hidden !== open) return false;
    reveal(this.items, open);
    this.opener.ariaExpanded = `${open}`;
    return true;
  }
}
