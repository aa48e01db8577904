# Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3: the roads in km, and
# the straight-line distances to Bucharest.
ROADS = [
    ("Arad", "Sibiu", 140), ("Arad", "Timisoara", 118), ("Arad", "Zerind", 75),
    ("Bucharest", "Fagaras", 211), ("Bucharest", "Giurgiu", 90), ("Bucharest", "Pitesti", 101),
    ("Bucharest", "Urziceni", 85), ("Craiova", "Drobeta", 120), ("Craiova", "Pitesti", 138),
    ("Craiova", "Rimnicu", 146), ("Drobeta", "Mehadia", 75), ("Eforie", "Hirsova", 86),
    ("Fagaras", "Sibiu", 99), ("Hirsova", "Urziceni", 98), ("Iasi", "Neamt", 87),
    ("Iasi", "Vaslui", 92), ("Lugoj", "Mehadia", 70), ("Lugoj", "Timisoara", 111),
    ("Oradea", "Sibiu", 151), ("Oradea", "Zerind", 71), ("Pitesti", "Rimnicu", 97),
    ("Rimnicu", "Sibiu", 80), ("Urziceni", "Vaslui", 142),
]  # fmt: skip
STRAIGHT_LINE = {
    "Arad": 366, "Bucharest": 0, "Craiova": 160, "Drobeta": 242, "Eforie": 161, "Fagaras": 176,
    "Giurgiu": 77, "Hirsova": 151, "Iasi": 226, "Lugoj": 244, "Mehadia": 241, "Neamt": 234,
    "Oradea": 380, "Pitesti": 100, "Rimnicu": 193, "Sibiu": 253, "Timisoara": 329,
    "Urziceni": 80, "Vaslui": 199, "Zerind": 374,
}  # fmt: skip
