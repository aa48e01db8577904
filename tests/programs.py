"""Programs as students write them, for `watch`."""

import heapq


def factorial(n):
    if n == 0:
        return 1
    smaller = factorial(n - 1)
    return n * smaller


def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)


def manhattan(tiles):
    total = 0
    for cell, tile in enumerate(tiles):
        if tile:
            total += abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
    return total


def astar(start):
    """On plain tuples."""
    frontier, best = [(manhattan(start), start, ())], {start: 0}
    while frontier:
        f, tiles, path = heapq.heappop(frontier)
        if f == len(path):
            return list(path)
        blank = tiles.index(0)
        for cell in (blank - 3, blank - 1, blank + 1, blank + 3):
            if 0 <= cell < 9 and (cell // 3 == blank // 3 or cell % 3 == blank % 3):
                cells = list(tiles)
                cells[blank], cells[cell] = cells[cell], 0
                child, g = tuple(cells), len(path) + 1
                if g < best.get(child, 99):
                    best[child] = g
                    heapq.heappush(frontier, (g + manhattan(child), child, (*path, tiles[cell])))
    return None


def bfs(start):
    waiting, seen = [(start, [])], {start}
    while waiting:
        state, path = waiting.pop(0)
        for move in state.legal_moves():
            child = state.apply(move)
            if child.solved:
                return [*path, move]
            if child not in seen:
                seen.add(child)
                waiting.append((child, [*path, move]))
    return None


def forgetful_bfs(start):
    waiting = [(start, [])]
    while True:
        state, path = waiting.pop(0)
        if state.solved:
            return path
        for move in state.legal_moves():
            waiting.append((state.apply(move), [*path, move]))


NEWSPAPER_SUDOKU = [
    *("530070000", "600195000", "098000060"),
    *("800060003", "400803001", "700020006"),
    *("060000280", "000419005", "000080079"),
]


def fits(board, row, col, digit):
    for i in range(9):
        if board[row][i] == digit:
            return False
    for i in range(9):
        if board[i][col] == digit:
            return False
    top, left = row // 3 * 3, col // 3 * 3
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            if board[r][c] == digit:
                return False
    return True


def sudoku(board):
    for row in range(9):
        for col in range(9):
            if board[row][col] == 0:
                for digit in range(1, 10):
                    if fits(board, row, col, digit):
                        board[row][col] = digit
                        if sudoku(board):
                            return True
                        board[row][col] = 0
                return False
    return True
