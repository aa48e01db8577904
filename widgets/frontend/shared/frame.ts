// What surrounds every widget: a focusable root, its line to Python, and a place for notices.

import "./frame.css";
import "./controls.css";
import type { RenderProps } from "@anywidget/types";
import { html, setText } from "./dom";
import { captureKeys } from "./keyboard";
import { Link, type Notice, type Snapshot } from "./link";

const LOST: Notice = {
  kind: "error",
  text: "This view has lost its kernel. Run the cell again to go on.",
};

export class Frame<S extends Snapshot> {
  readonly root: HTMLElement;
  readonly link: Link<S>;
  readonly signal: AbortSignal;
  readonly notice = html("div", { class: "ipz-notice", role: "status" });
  onKey: (event: KeyboardEvent) => void = () => {};

  constructor({ model, el, signal }: RenderProps, game: string, label: string) {
    // The host keeps its element and signal after the view has ended, so they must let go of us.
    const ending = new AbortController();
    const end = () => {
      ending.abort();
      this.root.remove();
    };
    signal.addEventListener("abort", end, { once: true });
    this.signal = ending.signal;
    this.link = new Link(model, el);
    this.root = html("div", {
      class: "ipypuzzles",
      "data-game": game,
      role: "group",
      "aria-label": label,
    });
    captureKeys(this.root, this.signal, (event) => this.onKey(event));
    el.classList.add("ipz-host");
    el.append(this.root);
  }

  say(notice: Notice | null): void {
    const { kind, text } = (this.link.lost ? LOST : notice) ?? { kind: "note", text: "" };
    this.notice.dataset.kind = kind;
    setText(this.notice, text);
  }
}
