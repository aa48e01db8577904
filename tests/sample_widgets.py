"""Code that shows each widget in each of its looks."""

from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs.py").read_text("utf-8")

WIDGETS = {
    "hanoi": "game = Hanoi(5); game.solve(); game.step(11); game.hint(); game",
    "hanoi-graph": "game = Hanoi(4); game.queue(['AC', 'AB', 'CB', 'AC']); game.step(4); "
    "game.solve(); game.step(2); game.show_graph = game.show_binary = True; game",
    "hanoi-64": "game = Hanoi(64); game.solve(); game.step(2**64 // 3); game",
    "hanoi-pegs": "Hanoi(start=[0, 1, 3, 3, 0, 2], goal=[1, 1, 0, 2, 3, 0], pegs=4)",
    "sliding": "game = Sliding(4, seed=1); game.hint(); game",
    "sliding-picture": "game = Sliding((3, 4), seed=1, picture=load_picture()); "
    "game.theme = 'red'; game",
    "sliding-20": "game = Sliding(20, seed=1); game.theme = 'green'; game",
    "bricks-intro": "Bricks(seed=1)",
    "bricks": "game = Bricks(seed=5); game.solve(); game.step(66); game.hint(); game",
    "bricks-modern": "game = Bricks('modern', seed=2); game.move('hold'); game.solve(); "
    "game.step(60); game",
    "bricks-bot": "game = Bricks('research', seed=2); game.solve('dt10'); game.step(52); "
    "game.show_candidates = True; game",
    "final": "arena({'Ada': 'dt10', 'Alan': 'random'}, 1, rules='classic', seed=0, max_pieces=40)"
    ".replay(['Ada', 'Alan'])",
    "jigsaw": "game = Jigsaw(seed=1); game.solve(); game.step(11); game.hint(); game",
    "jigsaw-200": "game = Jigsaw(pieces=200, seed=1, pattern='alternating'); game.solve(); "
    "game.step(70); game",
    "jigsaw-rotate": "game = Jigsaw(seed=1, rotate=True, edge=Edge('round')); game.solve(); "
    "game.step(5); game.hint(); game",
    "editor": "EdgeEditor()",
    "gallery": "p = load_picture(); game = Gallery([p, p[:, :500], p[:300], p[::-1]]); "
    "game.selected = 1; game",
    "inspector": "game = Bricks(seed=5); game.solve(); game.step(66); "
    "Inspector(game, filled=lambda b: (b > 0).sum(0), share=lambda b: (b > 0).mean(), "
    "slip=lambda b: b[99])",
    "sliding-distance": "game = Sliding(seed=1); game.show_distance = True; "
    "game.move(game.legal_moves()[0]); game",
    "search": "view = SearchView(SlidingState.random(3, distance=12, seed=2)); view.step(5); view",
    "search-path": "view = SearchView(HanoiState(2), 'bidirectional'); view.step(99); view",
    "search-map": "view = SearchView(MazeState(seed=1)); view.step(50); view",
    "search-predict": "view = SearchView(HanoiState(3), 'bfs', assist=False); view.step(4); view",
    "hanoi-fault": "game = Hanoi(3); game.check(['AC', 'AC']); game.step(); game",
    "sliding-won": "game = Sliding(board='12/03'); game.move(3); game",
    "code": f"{PROGRAMS}view = watch(factorial, 4); view.step(16); view",
    "code-hanoi": f"{PROGRAMS}view = Hanoi(4).watch(hanoi, 4, 'A', 'C', 'B')\n"
    "for _ in range(5): view.next_move()\nview",
    "code-sliding": f"{PROGRAMS}game = Sliding(seed=3)\n"
    "view = game.watch(astar, game.state.tiles); view.step(3000); view.step_out(); view",
    "code-search": f"{PROGRAMS}game = Sliding(board='413/726/058')\n"
    "view = game.watch(bfs, game.state); view.step(70); view",
    "maze": "game = Maze(seed=3); game.solve(); game.step(6); game",
    "grid": "Game(HanoiState(3))",
}
