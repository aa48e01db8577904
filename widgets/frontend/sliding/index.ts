import { game } from "../shared/shell";
import { SlidingBoard } from "./board";
import type { SlidingSnapshot } from "./snapshot";
import "./sliding.css";

export default game<SlidingSnapshot>(
  "sliding",
  "Sliding puzzle",
  (shell) => new SlidingBoard(shell),
);
