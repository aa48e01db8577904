// The list of the nodes that wait: ranked, or as buttons from which to predict the next.

import { html, setText } from "../shared/dom";
import { count } from "../shared/words";
import { costs, stateText } from "./scene";
import type { Tree } from "./tree";

const RANKED = 7;
const CHOICES = 200;

export class FrontierList {
  private readonly heading = html("b");
  private readonly list = html("div", {
    role: "list",
    class: "ipz-frontier",
    tabindex: 0,
    "aria-label": "Frontier",
  });
  readonly element = html("div", { class: "ipz-queue" }, this.heading, this.list);

  constructor(
    private readonly tree: Tree,
    private readonly choose?: (node: number) => void,
  ) {
    const role = tree.scene.roles.find(({ name }) => name === "frontier");
    this.list.style.setProperty("--frontier", role?.colour ?? null);
    if (tree.scene.predict) this.heading.after(html("small", {}, tree.scene.rule));
  }

  show(): void {
    const { frontier, scene } = this.tree;
    const nodes = scene.predict ? this.unranked() : frontier.slice(0, RANKED);
    const among = scene.predict ? ", among them" : ", led by";
    setText(
      this.heading,
      `Frontier: ${count(frontier.length)}${nodes.length < frontier.length ? among : ""}`,
    );
    // Were the focused button simply removed, the next key would go to the notebook.
    if (this.list.matches(":focus-within")) this.list.focus({ preventScroll: true });
    this.list.replaceChildren(...nodes.map((node, index) => this.item(node, index + 1)));
  }

  /** Scrambled, since even an order by name would favour the boards that are nearly solved. */
  private unranked(): number[] {
    const scrambled = (node: number) => (node * Math.SQRT2) % 1;
    return this.tree.frontier.slice(0, CHOICES).sort((a, b) => scrambled(a) - scrambled(b));
  }

  /** What the rule for ties needs. The children of one node are numbered in a row. */
  private arrival(node: number): string {
    const { born, parents, byDepth } = this.tree.scene;
    const depth = byDepth ? `depth ${count(this.tree.depths[node])}, ` : "";
    const child = node - parents.indexOf(parents[node]) + 1;
    return `${depth}joined at step ${count(born[node])}${born[node] ? ` as child ${child}` : ""}`;
  }

  private item(node: number, rank: number): HTMLElement {
    const { scene } = this.tree;
    const values = costs(scene, node).join(", ");
    const words = [
      html("b", {}, scene.predict ? values : `#${rank}  ${values}`),
      html("small", {}, stateText(scene, node)),
    ];
    if (scene.predict) words.push(html("small", {}, this.arrival(node)));
    if (!this.choose) return html("div", { role: "listitem" }, ...words);
    const choice = html("button", { type: "button" }, ...words);
    choice.addEventListener("click", () => this.choose?.(node));
    return html("div", { role: "listitem" }, choice);
  }
}
