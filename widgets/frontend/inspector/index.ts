import type { RenderProps } from "@anywidget/types";
import { html, onResize, reveal, setText } from "../shared/dom";
import { onDrag } from "../shared/drag";
import { Frame, showWidget } from "../shared/frame";
import { ARROWS, type Cell, clamp } from "../shared/geometry";
import type { CellMark } from "../shared/grid";
import type { Snapshot } from "../shared/link";
import { Panel, type PanelSnapshot } from "../shared/panel";
import { cellsBetween, subscript } from "./slices";
import "./inspector.css";

type Value = PanelSnapshot & { unknown?: boolean };

interface InspectorSnapshot extends Snapshot {
  /** The first is the board. */
  panels: Value[];
  expression: string;
  answer: Value | null;
  mistake: string | null;
  /** Where the value that is `pointed` at comes from, or else the answer. */
  note: string;
  pointed: [name: string, cell: Cell] | null;
  meaning: string;
  falling: Cell[];
}

const EXPRESSION = "expression";
/** The side of a cell, in sizes of the font: at its ease, and the least that can be read. */
const [ROOMY, CRAMPED] = [2, 1.2];

class InspectorView {
  private readonly panels = new Map<string, Panel>();
  private readonly box = html("input", {
    type: "text",
    placeholder: "Type board[-1], or drag over cells",
    maxlength: 300,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  private readonly mistake = html("div", { class: "ipz-mistake", role: "status" });
  private readonly arrays = html("div", { class: "ipz-panels", tabindex: 0, role: "group" });
  private readonly readout = html("div", { class: "ipz-readout", role: "status" });
  private pointed: [name: string, cell: Cell] | null = null;
  private selected: { name: string; from: Cell; to: Cell } | null = null;
  /** Where a drag ended. Pointing there would hide what the drag has lit. */
  private resting = "";
  private unanswered = 0;
  private layout = "";

  constructor(private readonly frame: Frame<InspectorSnapshot>) {
    const { link, root, signal } = frame;
    const [board, ...derived] = link.snapshot.panels.map(({ name }) => name);
    for (const name of [board, EXPRESSION, ...derived]) this.addPanel(name);
    const [first, ...others] = [...this.panels.values()].map(({ element }) => element);
    this.arrays.append(first, html("div", { class: "ipz-derived" }, ...others));
    this.arrays.ariaLabel = "Arrays";
    root.append(
      html("label", { class: "ipz-expression" }, "Expression", this.box),
      this.arrays,
      html("div", { class: "ipz-foot" }, this.readout, this.mistake, frame.fullScreen),
      frame.notice,
    );
    this.box.addEventListener("input", () => this.ask(this.box.value));
    root.addEventListener("focusout", () => this.point(null));
    frame.onKey = (event) => this.key(event);
    link.onSnapshot = link.onLost = () => this.show();
    // Later, since fitting changes the size that is observed.
    onResize(root, signal, () => requestAnimationFrame(() => this.fit()));
  }

  show(): void {
    const { snapshot, lost } = this.frame.link;
    // A snapshot that was on its way must not undo what has been typed since.
    if (!this.unanswered && this.box.value !== snapshot.expression) {
      this.box.value = snapshot.expression;
    }
    for (const [name, panel] of this.panels) {
      const value = this.valueOf(name);
      reveal(panel.element, value !== undefined);
      const cell = this.pointed?.[0] === name ? this.pointed[1] : null;
      if (value) panel.show(value, cell, this.marksOn(name));
    }
    setText(this.mistake, snapshot.mistake ?? "");
    setText(this.readout, lost ? "" : this.words());
    this.readout.classList.toggle("ipz-idle", !this.pointed && !this.selected);
    reveal(this.readout, !snapshot.mistake || this.pointed !== null);
    reveal(this.mistake, this.readout.hidden !== false);
    this.frame.say(snapshot.notice);
    this.fit();
  }

  private addPanel(name: string): void {
    const panel = new Panel((cell) => {
      if (this.selected || this.resting === `${name} ${cell}`) return;
      this.resting = "";
      this.point(cell && [name, cell]);
    });
    this.panels.set(name, panel);
    if (name === EXPRESSION) return;
    const { grid } = panel;
    onDrag(grid.sheet, (at, { pointerType }) => {
      // Until a tap has given the Inspector the focus, a finger scrolls the notebook.
      if (pointerType === "touch" && !this.frame.root.matches(":focus-within")) return;
      const from = grid.cellAt(at);
      return {
        move: (to) => this.select({ name, from, to: grid.cellAt(to) }),
        end: (to) => {
          this.resting = this.selected ? `${name} ${grid.cellAt(to)}` : "";
          this.selected ? this.writeSelection() : this.point([name, from]);
        },
        cancel: () => this.select(null),
      };
    });
  }

  private valueOf(name: string): Value | undefined {
    const { panels, answer } = this.frame.link.snapshot;
    return name === EXPRESSION ? (answer ?? undefined) : panels.find((one) => one.name === name);
  }

  private marksOn(name: string): CellMark[] {
    const { selected } = this;
    const chosen = selected?.name === name ? cellsBetween(selected.from, selected.to) : [];
    const falling = name === "board" ? this.frame.link.snapshot.falling : [];
    return [
      { label: "falling", cells: falling, color: "var(--ink)", shape: "dashed" },
      { label: "selected", cells: chosen, color: "#ff9b28", shape: "fill" },
    ];
  }

  private words(): string {
    const { answer, note, pointed, meaning, falling, panels } = this.frame.link.snapshot;
    if (this.selected) return this.selection();
    const isAnswered = `${pointed}` === `${this.pointed}`;
    const value = this.pointed && this.valueOf(this.pointed[0]);
    if (!this.pointed || !value) {
      const dashed = falling.length ? " Dashed: the falling piece." : "";
      if (answer) return isAnswered ? `Expression: ${note}.${dashed}` : "";
      return (meaning || "Point at a cell.") + dashed;
    }
    const [[name, [row, col]], { cells, flat }] = [this.pointed, value];
    const index = flat ? `${col}` : `${row}, ${col}`;
    const owner = name === EXPRESSION ? "value" : name;
    const reading = cells?.[row]?.[col] ? `${owner}[${index}] = ${cells[row][col]}` : owner;
    const unknown = [answer, ...panels].filter((one) => one?.unknown).map((one) => one?.name);
    const more = unknown.length ? `cannot tell whether it feeds ${unknown.join(", ")}` : note;
    return isAnswered && more ? `${reading}: ${more}` : reading;
  }

  private point(at: typeof this.pointed): void {
    if (`${at}` === `${this.pointed}`) return;
    this.pointed = at;
    this.frame.link.send({ type: "point", name: at?.[0], cell: at?.[1] ?? null });
    this.show();
  }

  private ask(expression: string): void {
    this.box.value = expression;
    this.unanswered++;
    this.frame.link.send({ type: "type_in", expression }, () => this.unanswered--);
    this.point(null);
    this.show();
  }

  private select(selected: typeof this.selected): void {
    this.selected = selected;
    this.show();
  }

  private selection(): string {
    if (!this.selected) return "";
    const { name, from, to } = this.selected;
    const { size } = (this.panels.get(name) as Panel).grid;
    return name + subscript(from, to, size, this.valueOf(name)?.flat);
  }

  private writeSelection(): void {
    const text = this.selection();
    this.selected = null;
    this.ask(text);
  }

  /** Arrows point, and with Shift they select. Enter writes the selection. PageDown takes the next value. */
  private key({ key, shiftKey }: KeyboardEvent): void {
    const [name, cell] = this.pointed ?? ["board", null];
    const arrow = ARROWS[key];
    if (key === "PageDown" || key === "PageUp") {
      const names = [...this.panels.keys()].filter((one) => this.valueOf(one));
      const next = names.indexOf(name) + (key === "PageDown" ? 1 : -1);
      this.selected = null;
      this.point([names.at(next % names.length) as string, [0, 0]]);
    } else if (key === "Enter" && cell && this.valueOf(name)?.cells && name !== EXPRESSION) {
      this.selected ??= { name, from: cell, to: cell };
      this.writeSelection();
    } else if (arrow) {
      const { grid } = this.panels.get(name) as Panel;
      const [[row, col], [rows, cols]] = [cell ?? [-arrow[1], -arrow[0]], grid.size];
      if (!rows) return;
      const to: Cell = [clamp(row + arrow[1], 0, rows - 1), clamp(col + arrow[0], 0, cols - 1)];
      const from = this.selected?.from ?? cell ?? to;
      this.selected = shiftKey && name !== EXPRESSION ? { name, from, to } : null;
      this.point([name, to]);
      this.show();
      grid.scrollTo(to);
    }
  }

  /** Takes the largest cells with which every value is in sight. */
  private fit(): void {
    const { arrays } = this;
    const grids = [...this.panels.values()].map(({ grid }) => grid.element);
    const sizes = grids.map(({ style, parentElement }) => [style.cssText, parentElement?.hidden]);
    const room = [innerWidth, innerHeight, arrays.offsetWidth];
    const layout = JSON.stringify([sizes, room, document.fullscreenElement !== null]);
    if (layout === this.layout || !arrays.clientWidth) return;
    this.layout = layout;
    const font = Number.parseFloat(getComputedStyle(arrays).fontSize);
    const least = Math.round(font * CRAMPED);
    const overflows = (part: Element) =>
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    const longest = Math.max(...(this.panels.get("board") as Panel).grid.size);
    arrays.classList.remove("ipz-crowded");
    for (let side = longest > 60 ? least : Math.round(font * ROOMY); side >= least; side--) {
      arrays.style.setProperty("--cell", `${side}px`);
      if (![arrays, ...grids].some(overflows)) break;
    }
    arrays.classList.toggle("ipz-crowded", overflows(arrays));
  }
}

function render(props: RenderProps): void {
  const frame = new Frame<InspectorSnapshot>(props, "inspector", "Inspector");
  const { link, root, signal } = frame;
  const view = new InspectorView(frame);
  const { game } = link.scene<{ game: string | null }>();
  if (game) {
    const place = html("div");
    const pair = html("div", { class: "ipz-pair" }, place, root);
    props.el.append(pair);
    signal.addEventListener("abort", () => pair.remove());
    showWidget(props, game, place, signal);
  }
  view.show();

  // Python follows the game only for as long as some view shows the result.
  const report = (open: boolean) => link.send({ type: "view", name: link.name, open });
  signal.addEventListener("abort", () => report(false));
  window.addEventListener("pagehide", ({ persisted }) => persisted || report(false), { signal });
  report(true);
}

export default { render };
