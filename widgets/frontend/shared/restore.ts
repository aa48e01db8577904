// The button that brings back a game, with words that say which.

import { button, html, reveal, setAttributes, setText } from "./dom";

export class RestoreButton {
  readonly element: HTMLElement;
  private readonly which = html("small");

  constructor(press: () => void) {
    this.element = button("Restore", press, "Restore", " ", this.which);
    this.element.classList.add("ipz-restore");
  }

  /** Null hides it. */
  show(which: string | null): void {
    reveal(this.element, which !== null);
    setText(this.which, which ?? "");
    setAttributes(this.element, { title: `Restore ${which ?? ""}` });
  }
}
