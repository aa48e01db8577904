// A view's line to its Python model.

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

export class Link<S extends Snapshot> {
  /** Called with each snapshot, after the callbacks of the messages that it answers. */
  onSnapshot: (snapshot: S) => void = () => {};
  onLost: () => void = () => {};
  onProgress: (text: string) => void = () => {};
  lost = false;

  private readonly name = Math.random().toString(36).slice(2);
  private readonly unanswered = new Map<number, () => void>();
  private count = 0;

  constructor(private readonly model: AnyModel) {
    model.on("msg:custom", ({ progress }) => this.onProgress(progress));
    model.on("change:_snapshot", () => {
      const [view, message] = this.snapshot.answered ?? ["", 0];
      if (view === this.name) this.answer(message);
      this.onSnapshot(this.snapshot);
    });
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

  /** Intents go as messages: quick changes to a trait would be merged, and moves lost. */
  send(message: Message, answered: () => void = () => {}, data?: ArrayBuffer): void {
    this.unanswered.set(++this.count, answered);
    try {
      this.model.send({ ...message, id: [this.name, this.count] }, undefined, data && [data]);
      this.lost = false;
    } catch {
      // After a restart of the kernel the old view stays, and sending throws.
      this.lost = true;
      this.answer(this.count);
      this.onLost();
    }
  }

  private answer(upTo: number): void {
    for (const [number, answered] of [...this.unanswered]) {
      if (number <= upTo && this.unanswered.delete(number)) answered();
    }
  }
}
