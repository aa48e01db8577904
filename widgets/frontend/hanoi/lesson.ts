// The panels beside the pegs: the calls, the state graph, and the move number in binary.

import { bringIntoSight, html, reveal } from "../shared/dom";
import type { Shell } from "../shared/shell";
import { reach } from "../shared/transport";
import { count } from "../shared/words";
import { CallsPanel } from "./calls";
import { GraphPanel } from "./graph";
import type { HanoiScene, HanoiSnapshot } from "./snapshot";

const OFF_THE_WAY = "The digits name a disc only along a whole tower’s shortest way.";

export class Lesson {
  readonly element = html("div", {
    class: "ipz-lesson",
    tabindex: 0,
    role: "group",
    "aria-label": "Panels",
  });
  private readonly calls: CallsPanel;
  private readonly graph?: GraphPanel;
  private readonly binary = html("div", { class: "ipz-card ipz-binary" });
  private readonly stackSwitch: HTMLElement;
  /** Once there have been calls the panel stays, so that the pegs keep their size. */
  private hadCalls = false;

  constructor(shell: Shell<HanoiSnapshot>) {
    const { edges } = shell.link.scene<HanoiScene>();
    this.stackSwitch = shell.addSwitch("stack", "Call stack");
    this.calls = new CallsPanel((type) => shell.steer({ type }));
    this.element.append(this.calls.element);
    if (edges) {
      shell.addSwitch("graph", "State graph");
      this.graph = new GraphPanel(edges, shell.snapshot.labels, shell.snapshot.assist);
      this.element.append(this.graph.element);
    }
    if (shell.snapshot.labels.length === 3) shell.addSwitch("binary", "Binary");
    this.element.append(this.binary);
  }

  show(snapshot: HanoiSnapshot): void {
    const { calls, walks, switches, labels } = snapshot;
    const closed = [...this.element.querySelectorAll(":scope > [hidden]")];
    this.hadCalls = calls !== null || (this.hadCalls && snapshot.length !== "0");
    reveal(this.stackSwitch, this.hadCalls || !switches?.stack);
    reveal(this.calls.element, this.hadCalls && Boolean(switches?.stack));
    this.calls.show(calls, reach(snapshot).ahead === 0n);
    this.graph?.show(walks);
    reveal(this.binary, Boolean(switches?.binary) && labels.length === 3);
    this.showBinary(BigInt(snapshot.cursor), snapshot.position.length, snapshot.countsInBinary);
    reveal(this.element, this.element.querySelector(":scope > :not([hidden])") !== null);
    bringIntoSight(
      closed.find((panel) => !panel.matches("[hidden]")),
      this.element,
    );
  }

  private showBinary(move: bigint, discs: number, counts: boolean): void {
    const bits = move.toString(2).padStart(discs, "0");
    const lowest = bits.lastIndexOf("1");
    const disc = bits.length - lowest;
    const named = counts && lowest >= 0;
    const digits = [...bits].map((bit, index) =>
      html(named && index === lowest ? "mark" : "span", {}, bit),
    );
    const turn = `The lowest 1 is digit ${disc} from the right: disc ${disc}’s turn in the shortest solution.`;
    this.binary.replaceChildren(
      html("b", {}, `Move ${count(move)} in binary`),
      html("code", {}, ...digits),
      html("small", {}, named ? turn : counts ? "No disc has moved yet." : OFF_THE_WAY),
    );
  }
}
