"""Programs on grids and graphs, in the habits of different beginners. None knows of ipypuzzles."""

import heapq
from collections import deque

import numpy as np

WALLS = [
    "S..#...",
    ".#.#.#.",
    ".#...#.",
    ".###.#.",
    "...#..G",
]
SQUARE = [[0, 0, 0, 0, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]
DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
PUZZLE = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]
ROADS = {
    "A": [("B", 1), ("C", 4)],
    "B": [("C", 2), ("D", 6)],
    "C": [("D", 3), ("E", 7)],
    "D": [("E", 1)],
    "E": [],
}


def bfs_on_tuples(maze, start, goal):
    queue = deque([start])
    parent = {start: None}
    size = (2, 3)
    while queue:
        cell = queue.popleft()
        if cell == goal:
            break
        for d in DIRECTIONS:
            r, c = cell[0] + d[0], cell[1] + d[1]
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                if (r, c) in parent:
                    continue
                parent[r, c] = cell
                queue.append((r, c))
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1], size


def dfs_in_x_and_y(maze):
    stack = [(0, 0, 0)]
    seen = set()
    while stack:
        x, y, steps = stack.pop()
        if x < 0 or y < 0 or x > 4 or y > 4 or maze[y][x] == 1 or (x, y) in seen:
            continue
        seen.add((x, y))
        for dx, dy in DIRECTIONS:
            stack.append((x + dx, y + dy, steps + 1))
    return len(seen)


def is_safe(maze, x, y):
    return 0 <= x < 4 and 0 <= y < 4 and maze[x][y] == 1


def rat(maze, x, y, sol):
    if x == 3 and y == 3:
        sol[x][y] = 1
        return True
    if is_safe(maze, x, y):
        sol[x][y] = 1
        if rat(maze, x, y + 1, sol) or rat(maze, x + 1, y, sol):
            return True
        sol[x][y] = 0
    return False


def rat_in_a_maze():
    maze = [[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 0], [0, 1, 1, 1]]
    sol = [[0] * 4 for _ in range(4)]
    rat(maze, 0, 0, sol)
    return sol


class Node:
    def __init__(self, position, parent, g):
        self.position = position
        self.parent = parent
        self.g = g


def neighbours(grid, position):
    r, c = position
    return [
        (r + dr, c + dc)
        for dr, dc in DIRECTIONS
        if 0 <= r + dr < len(grid) and 0 <= c + dc < len(grid[0]) and grid[r + dr][c + dc] == 0
    ]


def astar_with_nodes(grid, start, end):
    open_list = [Node(start, None, 0)]
    closed = []
    while open_list:
        current = min(open_list, key=lambda node: node.g + abs(node.position[0] - end[0]))
        open_list.remove(current)
        closed.append(current.position)
        if current.position == end:
            return current.g
        for position in neighbours(grid, current.position):
            if position not in closed:
                open_list.append(Node(position, current, current.g + 1))
    return None


def dijkstra_on_an_array(costs):
    best = {(0, 0): 0}
    heap = [(0, (0, 0))]
    while heap:
        cost, (r, c) = heapq.heappop(heap)
        for cell in [(r + 1, c), (r, c + 1)]:
            if cell[0] < costs.shape[0] and cell[1] < costs.shape[1]:
                new = cost + int(costs[cell])
                if new < best.get(cell, 99):
                    best[cell] = new
                    heapq.heappush(heap, (new, cell))
    return best


def attacked(board, row, col):
    for r in range(row):
        for c in range(len(board)):
            if board[r][c] == "Q" and (c == col or abs(c - col) == row - r):
                return True
    return False


def queens(board, row=0):
    if row == len(board):
        return True
    for col in range(len(board)):
        if not attacked(board, row, col):
            board[row][col] = "Q"
            if queens(board, row + 1):
                return True
            board[row][col] = "."
    return False


class Sudoku:
    def __init__(self, rows):
        self.grid = [row[:] for row in rows]
        self.tries = 0

    def fits(self, r, c, n):
        box = [self.grid[r // 2 * 2 + i][c // 2 * 2 + j] for i in range(2) for j in range(2)]
        return n not in self.grid[r] and n not in box and all(row[c] != n for row in self.grid)

    def solve(self):
        for r in range(4):
            for c in range(4):
                if self.grid[r][c] == 0:
                    for n in range(1, 5):
                        self.tries += 1
                        if self.fits(r, c, n):
                            self.grid[r][c] = n
                            if self.solve():
                                return True
                            self.grid[r][c] = 0
                    return False
        return True


def edit_distance(a, b):
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        for j in range(len(b) + 1):
            if i == 0 or j == 0:
                dp[i][j] = i + j
            else:
                swap = dp[i - 1][j - 1] + (a[i - 1] != b[j - 1])
                dp[i][j] = min(dp[i - 1][j] + 1, dp[i][j - 1] + 1, swap)
    return dp[-1][-1]


def next_generation(cells):
    new = [[0] * 5 for _ in range(5)]
    for y in range(5):
        for x in range(5):
            n = sum(cells[(y + i) % 5][(x + j) % 5] for i in (-1, 0, 1) for j in (-1, 0, 1))
            if n == 3 or (n == 4 and cells[y][x]):
                new[y][x] = 1
    return new


def life(generations):
    world = [[0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]
    for _ in range(generations):
        world = next_generation(world)
    return world


def bubble_sort(items):
    for end in range(len(items) - 1, 0, -1):
        for i in range(end):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
    return items


def shortest_way(graph, start, goal):
    dist = {start: 0}
    heap = [(0, start)]
    done = set()
    while heap:
        d, node = heapq.heappop(heap)
        if node == goal:
            return d
        done.add(node)
        for other, cost in graph[node]:
            if other not in dist or d + cost < dist[other]:
                dist[other] = d + cost
                heapq.heappush(heap, (d + cost, other))
    return None


def path_through_text(text):
    """For `Maze.watch`. It keeps whole paths in its queue."""
    rows = text.splitlines()
    [start] = [(r, line.index("S")) for r, line in enumerate(rows) if "S" in line]
    paths, seen = deque([[start]]), {start}
    while paths:
        path = paths.popleft()
        r, c = path[-1]
        if rows[r][c] == "G":
            return path
        for dr, dc in DIRECTIONS:
            if rows[r + dr][c + dc] != "#" and (r + dr, c + dc) not in seen:
                seen.add((r + dr, c + dc))
                paths.append([*path, (r + dr, c + dc)])
    return None


def calls():
    """For each program, the function and its arguments, made afresh."""
    return {
        "bfs": (bfs_on_tuples, WALLS, (0, 0), (4, 6)),
        "dfs": (dfs_in_x_and_y, SQUARE),
        "rat": (rat_in_a_maze,),
        "astar": (astar_with_nodes, SQUARE, (0, 0), (4, 4)),
        "dijkstra": (dijkstra_on_an_array, np.array([[1, 3, 1, 2], [1, 5, 1, 9], [4, 2, 7, 1]])),
        "queens": (queens, [["."] * 6 for _ in range(6)]),
        "sudoku": (Sudoku(PUZZLE).solve,),
        "edit": (edit_distance, "kitten", "sitting"),
        "life": (life, 2),
        "sort": (bubble_sort, [5, 2, 8, 1, 9, 3]),
        "roads": (shortest_way, ROADS, "A", "E"),
    }
