// Another widget's board, drawn by its own front end from snapshots that come inside ours.

import { html } from "../shared/dom";
import { importScript } from "../shared/scripts";
import type { GameSnapshot } from "../shared/shell";
import type { EmbeddedScene } from "./snapshot";

export class EmbeddedView {
  readonly element: HTMLElement;
  private snapshot?: GameSnapshot;
  private redraw?: () => void;

  constructor(name: string, scene: EmbeddedScene, signal: AbortSignal) {
    this.element = html("div", { class: `ipz-embedded ipz-embedded-${name}`, "aria-busy": "true" });
    this.element.append(html("style", {}, scene.style));
    this.mount(scene, signal);
  }

  show(snapshot: GameSnapshot): void {
    this.snapshot = snapshot;
    this.redraw?.();
  }

  private async mount({ script, scene }: EmbeddedScene, signal: AbortSignal): Promise<void> {
    const module = await importScript(script);
    if (signal.aborted) return;
    const model = {
      get: (trait: string) => ({ _scene: scene, _snapshot: this.snapshot })[trait],
      on: (event: string, listener: () => void) => {
        if (event === "change:_snapshot") this.redraw = listener;
      },
      send: () => {},
    };
    module.default.render({ model, el: this.element, signal, embedded: true });
    this.element.ariaBusy = "false";
  }
}
