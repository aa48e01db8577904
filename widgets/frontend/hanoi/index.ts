import { game } from "../shared/shell";
import { HanoiBoard } from "./board";
import type { HanoiSnapshot } from "./snapshot";
import "./hanoi.css";
import "./panels.css";

export default game<HanoiSnapshot>("hanoi", "Towers of Hanoi", (shell) => new HanoiBoard(shell));
