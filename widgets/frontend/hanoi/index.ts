import { game } from "../shared/shell";
import { HanoiBoard, type HanoiSnapshot } from "./board";
import "./hanoi.css";

export default game<HanoiSnapshot>("hanoi", "Towers of Hanoi", (shell) => new HanoiBoard(shell));
