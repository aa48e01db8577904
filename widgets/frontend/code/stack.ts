// The calls under way. Choosing one shows its variables.

import { html, reveal, setText } from "../shared/dom";
import { count } from "../shared/words";
import type { CodeSnapshot } from "./snapshot";

export class CallStack {
  private readonly more = html("p");
  readonly element = html("div", { class: "ipz-calls", role: "group" }, this.more);
  private readonly buttons: HTMLElement[] = [];
  private hiddenCalls = 0;

  constructor(private readonly choose: (depth: number) => void) {
    this.element.ariaLabel = "Call stack";
  }

  show({ stack, hiddenCalls, chosen, cursor }: CodeSnapshot, previous?: CodeSnapshot): void {
    this.hiddenCalls = hiddenCalls;
    setText(this.more, `… ${count(hiddenCalls)} more calls`);
    reveal(this.more, hiddenCalls > 0);
    while (this.buttons.length < stack.length) this.addButton();
    for (const [index, element] of this.buttons.entries()) {
      reveal(element, index < stack.length);
      element.title = stack[index]?.text ?? "";
      setText(element, element.title);
      element.ariaPressed = `${hiddenCalls + index === chosen}`;
    }
    if (cursor !== previous?.cursor) this.element.scrollTop = this.element.scrollHeight;
  }

  private addButton(): void {
    const index = this.buttons.length;
    const element = html("button", { type: "button", style: `--depth: ${Math.min(index, 6)}` });
    element.addEventListener("click", () => this.choose(this.hiddenCalls + index));
    this.buttons.push(element);
    this.element.append(element);
  }
}
