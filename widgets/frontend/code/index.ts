import { button, enable, html, reveal, setText } from "../shared/dom";
import { type Board, game, type Shell } from "../shared/shell";
import { reach } from "../shared/transport";
import { EmbeddedView } from "./embedded";
import { Picture } from "./picture";
import type { CodeScene, CodeSnapshot } from "./snapshot";
import { Source } from "./source";
import { CallStack } from "./stack";
import { Variables } from "./variables";
import "./layout.css";
import "./code.css";
import "./picture.css";

const STEPS_A_MOVE = 4; // roughly, so that a move in playback lands before the next begins

class CodeBoard implements Board<CodeSnapshot> {
  readonly takesNoMoves = true;
  private readonly source: Source;
  private readonly stack: CallStack;
  private readonly variables: Variables;
  private readonly picture: Picture;
  private readonly nextChange: HTMLElement;
  private readonly byChanges: HTMLElement;
  private readonly backToGrid: HTMLElement;
  private readonly output = html("pre", { class: "ipz-output", role: "group", tabindex: 0 });
  private readonly controls: HTMLElement[];
  private readonly game?: EmbeddedView;
  private readonly tree?: EmbeddedView;

  constructor(private readonly shell: Shell<CodeSnapshot>) {
    const scene = shell.link.scene<CodeScene>();
    const showGrid = (name: string | null) => shell.send({ type: "show_grid", name });
    const flip = (name: string) =>
      shell.send({ type: "switch", name, on: !shell.snapshot.switches?.[name] });
    // A web page holds only the grid that was shown when it was made.
    const choose = shell.link.recorded ? undefined : showGrid;
    const other = scene.tree ? "Search" : scene.game && "Game";
    this.picture = new Picture(() => flip("swapped"), choose, other);
    this.variables = new Variables(choose);
    this.source = new Source(
      scene.source,
      (row) => shell.send({ type: "visit", row }),
      shell.signal,
    );
    this.stack = new CallStack((depth) => shell.send({ type: "choose", depth }));
    this.game = scene.game && new EmbeddedView("game", scene.game, shell.signal);
    this.tree = scene.tree && new EmbeddedView("tree", scene.tree, shell.signal);
    this.output.ariaLabel = "Printed";

    const control = (name: string, type: string, key: string) => {
      const element = button(name, () => shell.send({ type }));
      element.title = `${name} (${key})`;
      return element;
    };
    this.controls = [control("Step over", "over", "↓"), control("Step out", "out", "↑")];
    if (scene.game) this.controls.push(control("Next move", "next_move", "N"));
    this.nextChange = control("Next change", "next_change", "C");
    this.controls.push(this.nextChange);
    this.byChanges = button("Play by changes", () => flip("changes"));
    this.backToGrid = button("Grid", () => showGrid(shell.snapshot.grid.usual));
    shell.addControls(...this.controls, this.byChanges, this.backToGrid);

    const printed = scene.prints ? [pane("printed", "Printed", this.output)] : [];
    shell.stage.append(
      html("div", { class: "ipz-program" }, this.source.element, ...printed),
      ...[this.game, this.tree].flatMap((view) => (view ? [view.element] : [])),
      this.picture.element,
      pane("calls", "Calls", this.stack.element),
      pane("variables", "Variables", this.variables.element),
    );
    // Panes scroll to what is new, which they can do only once they are laid out.
    requestAnimationFrame(() => shell.signal.aborted || shell.redraw());
  }

  prompt({ status, cursor, length }: CodeSnapshot): string {
    const atStart = cursor === "0" && length !== "0";
    return atStart ? `${status} Press Step or →, or click a line to run to it.` : status;
  }

  show(snapshot: CodeSnapshot, previous?: CodeSnapshot): void {
    const { grid, switches } = snapshot;
    const beside = this.tree ? "tree" : this.game ? "game" : "nothing";
    this.shell.stage.dataset.beside = grid.name === null ? beside : "grid";
    this.shell.root.toggleAttribute("data-grid", grid.name !== null);
    for (const part of [this.picture.element, this.nextChange, this.byChanges])
      reveal(part, grid.name !== null);
    reveal(this.backToGrid, !this.shell.link.recorded && grid.name === null && grid.usual !== null);
    this.byChanges.ariaPressed = `${switches?.changes === true}`;
    if (grid.name !== null) this.picture.show(grid);
    this.source.show(snapshot);
    this.stack.show(snapshot, previous);
    this.variables.show(snapshot);
    setText(this.output, snapshot.printed);
    this.output.scrollTop = this.output.scrollHeight;
    for (const element of this.controls) enable(element, reach(snapshot).ahead > 0n);

    const speed = snapshot.playing ? snapshot.speed / STEPS_A_MOVE : 1;
    if (snapshot.game) this.game?.show({ ...snapshot.game, speed });
    if (snapshot.tree) this.tree?.show(snapshot.tree);
    this.game?.element.classList.toggle("ipz-refused", snapshot.illegal === true);
  }

  key({ key, target }: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (by && this.source.walk(target, by)) return;
    const type = {
      arrowdown: "over",
      arrowup: "out",
      n: this.game && "next_move",
      c: !this.nextChange.hidden && "next_change",
    }[key.toLowerCase()];
    if (type) this.shell.send({ type });
    else this.shell.stepByKey(key);
  }
}

function pane(name: string, heading: string, content: HTMLElement): HTMLElement {
  return html("div", { class: `ipz-pane ipz-pane-${name}` }, html("b", {}, heading), content);
}

export default game<CodeSnapshot>("code", "Your code", (shell) => new CodeBoard(shell), "step");
