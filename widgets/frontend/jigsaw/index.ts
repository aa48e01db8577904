import { game } from "../shared/shell";
import { JigsawBoard } from "./board";
import type { JigsawSnapshot } from "./snapshot";
import "./jigsaw.css";

export default game<JigsawSnapshot>("jigsaw", "Jigsaw", (shell) => new JigsawBoard(shell));
