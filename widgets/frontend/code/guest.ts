// Another widget's board, drawn by its own front end from snapshots that come inside ours.

import { html } from "../shared/dom";
import type { GameSnapshot } from "../shared/shell";
import type { GuestScene } from "./snapshot";

export class Guest {
  readonly element: HTMLElement;
  private snapshot?: GameSnapshot;
  private redraw?: () => void;

  constructor(name: string, scene: GuestScene, signal: AbortSignal) {
    this.element = html("div", { class: `ipz-guest ipz-guest-${name}`, "aria-busy": "true" });
    this.element.append(html("style", {}, scene.style));
    this.mount(scene, signal);
  }

  show(snapshot: GameSnapshot): void {
    this.snapshot = snapshot;
    this.redraw?.();
  }

  private async mount({ script, scene }: GuestScene, signal: AbortSignal): Promise<void> {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const module = await import(url).finally(() => URL.revokeObjectURL(url));
    if (signal.aborted) return;
    const model = {
      get: (trait: string) => (trait === "_scene" ? scene : this.snapshot),
      on: (event: string, listener: () => void) => {
        if (event === "change:_snapshot") this.redraw = listener;
      },
      send: () => {},
    };
    module.default.render({ model, el: this.element, signal, guest: true });
    this.element.ariaBusy = "false";
  }
}
