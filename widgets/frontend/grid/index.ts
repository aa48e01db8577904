// The front end of a game that has none of its own: its board as a grid of buttons.

import { html, setText } from "../shared/dom";
import { ARROWS, type Cell, cellsOf, range } from "../shared/geometry";
import { type Board, type GameSnapshot, game, type Shell } from "../shared/shell";
import "./grid.css";

interface GridSnapshot extends GameSnapshot {
  board: number[][];
  hint: Cell | null;
}

class GridBoard implements Board<GridSnapshot> {
  private readonly grid = html("div", { class: "ipz-grid" });
  private cells: HTMLElement[][] = [];

  constructor(private readonly shell: Shell<GridSnapshot>) {
    shell.stage.append(this.grid);
  }

  prompt(): string {
    return "Click a cell, or use the arrow keys and Enter.";
  }

  show({ board, hint, pointed }: GridSnapshot): void {
    if (board.length !== this.cells.length || board[0].length !== this.cells[0].length) {
      this.build(board.length, board[0].length);
    }
    const marked = [hint, ...cellsOf(pointed)].map(String);
    for (const [row, values] of board.entries()) {
      for (const [col, value] of values.entries()) {
        const cell = this.cells[row][col];
        setText(cell, `${+value}`);
        cell.ariaLabel = `Row ${row}, column ${col}: ${+value}`;
        cell.style.background = value ? `hsl(${value * 47} 90% 68%)` : "";
        cell.classList.toggle("ipz-filled", Boolean(value));
        cell.classList.toggle("ipz-marked", marked.includes(`${row},${col}`));
      }
    }
  }

  key({ key, target }: KeyboardEvent): void {
    const arrow = ARROWS[key];
    if (!arrow) return;
    const row = this.cells.findIndex((cells) => cells.includes(target as HTMLElement));
    const col = this.cells[row]?.indexOf(target as HTMLElement);
    const next = row < 0 ? this.cells[0][0] : this.cells[row + arrow[1]]?.[col + arrow[0]];
    next?.focus({ preventScroll: true });
  }

  private build(rows: number, cols: number): void {
    this.cells = range(rows).map((row) =>
      range(cols).map((col) => {
        const cell = html("button", { type: "button", tabindex: -1 });
        cell.addEventListener("click", () => this.shell.send({ type: "click", row, col }));
        return cell;
      }),
    );
    this.grid.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
    this.grid.replaceChildren(...this.cells.flat());
  }
}

export default game<GridSnapshot>("grid", "Game", (shell) => new GridBoard(shell));
