// A view's connection to its Python model: it sends messages, and receives snapshots.

import type { AnyModel } from "@anywidget/types";

export interface Notice {
  kind: "note" | "refusal" | "error";
  text: string;
  number?: number;
}

export interface Snapshot {
  notice: Notice | null;
  answered: [view: string, message: number] | null;
}

export interface Message {
  type: string;
  [field: string]: unknown;
}

interface Signal {
  connect(slot: () => void): void;
  disconnect(slot: () => void): void;
}

export class Link<S extends Snapshot> {
  /** Called with each snapshot, after the callbacks of the messages that it answers. */
  onSnapshot: (snapshot: S) => void = () => {};
  onLost: () => void = () => {};
  onProgress: (text: string) => void = () => {};
  lost: boolean;
  /** Whether the view was made from what a notebook had saved, with no Python behind it. */
  readonly saved: boolean;
  /** Whether this is a page from `to_html`, which can be stepped but takes no moves. */
  readonly recorded: boolean;

  readonly name = Math.random().toString(36).slice(2);
  private readonly unanswered = new Map<number, { sentAt: number; answered: () => void }>();
  private count = 0;

  constructor(
    private readonly model: AnyModel,
    private readonly el: Element,
    signal: AbortSignal,
  ) {
    // Such a model neither fails to send nor is answered. anywidget hides whether ours is connected
    // to the kernel, but its layout was opened with it.
    this.lost = this.saved = model.get("layout")?.comm_live === false;
    this.recorded = model.get("_recorded") === true;
    model.on("msg:custom", ({ progress }) => this.onProgress(progress));
    model.on("change:_snapshot", () => {
      this.lost = false;
      const [view, message] = this.snapshot.answered ?? ["", 0];
      if (view === this.name) this.answer(message);
      this.onSnapshot(this.snapshot);
      if (view === this.name) this.acknowledge();
    });
    // JupyterLab tells of a restart of the kernel in this way.
    model.on("comm_live_update", () => this.lose());
    // Of a kernel that is shut down it tells the widgets nothing, so listen to the kernel itself.
    const disposed = (model.widget_manager as { kernel?: { disposed?: Signal } })?.kernel?.disposed;
    const lose = () => this.lose();
    disposed?.connect(lose);
    signal.addEventListener("abort", () => disposed?.disconnect(lose));
  }

  get snapshot(): S {
    return this.model.get("_snapshot");
  }

  /** The same object for as long as the scene is the same. */
  scene<T>(): T {
    return this.model.get("_scene");
  }

  /** How many messages Python has yet to answer. */
  get backlog(): number {
    return this.unanswered.size;
  }

  /** For how many milliseconds the oldest of them has waited. */
  get delay(): number {
    const [oldest] = this.unanswered.values();
    return oldest ? performance.now() - oldest.sentAt : 0;
  }

  /** Moves go as messages: quick changes to a trait would be merged, and moves lost. */
  send(message: Message, answered: () => void = () => {}, data?: ArrayBuffer): void {
    this.unanswered.set(++this.count, { sentAt: performance.now(), answered });
    if (this.saved) {
      this.answer(this.count);
      return;
    }
    try {
      // Through JSON, as other hosts send it: JupyterLite would turn `undefined` into None.
      const content = JSON.parse(JSON.stringify({ ...message, id: [this.name, this.count] }));
      this.model.send(content, undefined, data && [data]);
      this.lost = false;
    } catch {
      // After a restart of the kernel the old view stays, and sending throws.
      this.lose();
    }
  }

  private lose(): void {
    this.lost = true;
    this.answer(this.count);
    this.onLost();
  }

  /** marimo runs the cells that use a widget again only when its view changes a trait. */
  private acknowledge(): void {
    if (!(this.el.getRootNode() instanceof ShadowRoot)) return; // other hosts need no such message
    const { cursor, restarts } = this.snapshot as { cursor?: string; restarts?: number };
    this.model.set("_seen", `${restarts} ${cursor}`);
    this.model.save_changes();
  }

  private answer(upTo: number): void {
    for (const [number, { answered }] of [...this.unanswered]) {
      if (number <= upTo && this.unanswered.delete(number)) answered();
    }
  }
}
