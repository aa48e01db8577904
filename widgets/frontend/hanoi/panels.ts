// Hanoi's panels: the calls, the state graph, and the next move's number in binary.

import { html, onResize, reveal } from "../shared/dom";
import type { Shell } from "../shared/shell";
import { reach } from "../shared/transport";
import { count } from "../shared/words";
import { CallsPanel } from "./calls";
import { GraphPanel } from "./graph";
import type { HanoiScene, HanoiSnapshot } from "./snapshot";

/** Pixels of width from which the panels stand beside the board, and not below. */
const WIDE = 860;
const OFF_THE_WAY = "The digits name a disc only along a whole tower’s shortest way.";

export class Panels {
  readonly element = html("div", {
    class: "ipz-lesson",
    role: "group",
    "aria-label": "Panels",
  });
  private readonly calls: CallsPanel;
  private readonly graph?: GraphPanel;
  private readonly binary = html("div", { class: "ipz-card ipz-binary" });
  private readonly stackSwitch: HTMLElement;
  /** Once there have been calls the panel stays, so that it does not flicker. */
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
    const host = shell.root.parentElement as HTMLElement;
    const place = () => {
      // In a box or beside an Inspector, the host is only as wide as the game makes it.
      const beside = host.clientWidth >= WIDE && !host.closest(".ipz-pair, .widget-hbox");
      shell.root.toggleAttribute("data-beside", beside && !shell.root.inert);
    };
    // A frame later: to resize what is being observed counts as a script's error.
    onResize(host, shell.signal, () => requestAnimationFrame(place));
    queueMicrotask(place);
  }

  show(snapshot: HanoiSnapshot): void {
    const { calls, walks, switches, labels } = snapshot;
    this.hadCalls = calls !== null || (this.hadCalls && snapshot.length !== "0");
    reveal(this.stackSwitch, this.hadCalls || !switches?.stack);
    reveal(this.calls.element, this.hadCalls && Boolean(switches?.stack));
    this.calls.show(calls, reach(snapshot).ahead === 0n);
    this.graph?.show(walks);
    reveal(this.binary, Boolean(switches?.binary) && labels.length === 3);
    this.showBinary(
      BigInt(snapshot.cursor) + 1n,
      snapshot.position.length,
      snapshot.countsInBinary,
    );
    reveal(this.element, this.element.querySelector(":scope > :not([hidden])") !== null);
  }

  /** Of the next move, as the call stack is. */
  private showBinary(move: bigint, discs: number, counts: boolean): void {
    const bits = move.toString(2).padStart(discs, "0");
    const lowest = bits.lastIndexOf("1");
    const disc = bits.length - lowest;
    const done = counts && disc > discs;
    const digits = [...bits].map((bit, index) =>
      html(counts && !done && index === lowest ? "mark" : "span", {}, bit),
    );
    const turn = done
      ? `There is no disc ${disc}, so the tower is done.`
      : `The lowest 1 is digit ${disc} from the right: disc ${disc}’s turn in the shortest solution.`;
    this.binary.replaceChildren(
      html("b", {}, `Next: move ${count(move)} in binary`),
      html("code", {}, ...digits),
      html("small", {}, counts ? turn : OFF_THE_WAY),
    );
  }
}
