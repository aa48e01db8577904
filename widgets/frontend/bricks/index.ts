import { game } from "../shared/shell";
import { BricksBoard } from "./board";
import type { BricksSnapshot } from "./snapshot";
import "./bricks.css";
import "./buttons.css";
import "./candidates.css";

export default game<BricksSnapshot>("bricks", "Bricks", (shell) => new BricksBoard(shell));
