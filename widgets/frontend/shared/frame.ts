// What surrounds every widget: a focusable root, its connection to Python, and a place for notices.

import "./frame.css";
import "./controls.css";
import type { RenderProps } from "@anywidget/types";
import { enable, html, setText } from "./dom";
import { fullScreenButton } from "./fullscreen";
import { captureKeys, isUndo } from "./keyboard";
import { Link, type Notice, type Snapshot } from "./link";
import { LOST, SAVED } from "./words";

/** Pixels of a window's height that its own title and tabs take. */
const BARS = 100;

export class Frame<S extends Snapshot> {
  readonly root: HTMLElement;
  readonly link: Link<S>;
  readonly signal: AbortSignal;
  readonly notice = html("div", { class: "ipz-notice", role: "status" });
  readonly fullScreen: HTMLElement;
  onKey: (event: KeyboardEvent) => void = () => {};
  /** Ctrl+Z goes by -1, and Ctrl+Shift+Z by 1. */
  onUndo: (by: number) => void = () => {};
  /** Returns true to keep the focus, which Esc otherwise gives back to the notebook. */
  onEscape: () => boolean = () => false;
  private disabled: HTMLElement[] = [];

  constructor({ model, el, signal }: RenderProps, game: string, label: string) {
    // The host keeps its element and signal after the view has ended, so they must let go of us.
    const ending = new AbortController();
    const end = () => {
      ending.abort();
      this.root.remove();
    };
    signal.addEventListener("abort", end, { once: true });
    this.signal = ending.signal;
    this.link = new Link(model, el, this.signal);
    this.fullScreen = fullScreenButton(el, this.signal);
    this.root = html("div", {
      class: "ipypuzzles",
      "data-game": game,
      role: "group",
      "aria-label": label,
    });
    captureKeys(
      this.root,
      this.signal,
      (event) => {
        if (this.link.lost) return;
        isUndo(event) ? this.onUndo(event.shiftKey ? 1 : -1) : this.onKey(event);
      },
      () => this.onEscape(),
    );
    fitWindow(this.root, this.signal);
    el.classList.add("ipz-host");
    el.append(this.root);
  }

  say(notice: Notice | null): void {
    const { lost, saved } = this.link;
    const dead = saved ? { kind: "note", text: SAVED } : { kind: "error", text: LOST };
    const { kind, text } = (lost ? dead : notice) ?? { kind: "note", text: "" };
    this.root.toggleAttribute("data-lost", lost);
    this.disableControls(lost);
    this.notice.dataset.kind = kind;
    setText(this.notice, text);
  }

  private disableControls(lost: boolean): void {
    for (const control of this.disabled) enable(control, true);
    const working = ":is(button, input, [role=button]):not([aria-disabled=true])";
    const controls = lost ? [...this.root.querySelectorAll<HTMLElement>(working)] : [];
    this.disabled = controls.filter((control) => control !== this.fullScreen);
    for (const control of this.disabled) enable(control, false);
  }
}

/** VS Code's notebook is one frame, thousands of pixels tall, so ask the window round it. */
function fitWindow(root: HTMLElement, signal: AbortSignal): void {
  if (window === top) return;
  const measure = () =>
    root.style.setProperty("--window-height", `${(outerHeight || screen.availHeight) - BARS}px`);
  window.addEventListener("resize", measure, { signal });
  measure();
}

/** Renders another widget, which has a model and a connection to Python of its own. */
export async function showWidget(
  { host }: RenderProps,
  model: string,
  el: HTMLElement,
  signal: AbortSignal,
): Promise<void> {
  await (await host.getWidget(`anywidget:${model}`)).render({ el, signal });
}
