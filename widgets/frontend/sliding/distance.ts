// The true distance from the goal, and what the last move did to it.

import { html, reveal, setText } from "../shared/dom";
import type { SlidingSnapshot } from "./snapshot";

export class DistanceLine {
  readonly element = html("div", { class: "ipz-distance", role: "status" });

  show({ distances, cursor, solvable }: SlidingSnapshot): void {
    reveal(this.element, distances !== null);
    const { start = null, before = null, now = null } = distances ?? {};
    const change = now === null || before === null ? 0 : now - before;
    const parts = [
      now === null
        ? solvable
          ? "Too far to tell at once"
          : "No way home"
        : `${now} from the goal`,
    ];
    if (change) parts.push(change < 0 ? "▼ closer" : "▲ farther");
    // A move away, and the move that makes up for it, are two that were not needed.
    const wasted = start === null || now === null ? 0 : Number(cursor) - (start - now);
    if (wasted) parts.push(`${wasted} moves lost`);
    this.element.dataset.change = `${change}`;
    setText(this.element, parts.join("  ·  "));
  }
}
