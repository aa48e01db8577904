# The Super Rotation System's kicks, as in NullpoMino. Each is (right, up), in the order tried.
# 0 is a new piece's orientation, and R, 2 and L follow it clockwise.
KICKS_JLSTZ = {
    "0>R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R>2": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    "2>L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    "L>0": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "0>L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    "L>2": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "2>R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R>0": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
}
KICKS_I = {
    "0>R": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R>2": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2>L": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    "L>0": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "0>L": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    "L>2": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "2>R": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "R>0": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
}

# Points at level 1, as in the Python package `tetris`.
POINTS_FOR_1_TO_4_ROWS = [100, 300, 500, 800]
T_SPIN_POINTS_FOR_0_TO_3_ROWS = [400, 800, 1200, 1600]
MINI_T_SPIN_POINTS_FOR_0_TO_2_ROWS = [100, 200, 400]

# The players of Dellacherie, of Thiery and Scherrer (bcts, as in brunoscherrer/mdptetris), and of
# Gabillon et al., 2013 (dt10 and dt20, from a secondary copy). One weight for each feature.
BOT_FEATURES = (
    "landing_height",
    "eroded_cells",
    "row_transitions",
    "column_transitions",
    "holes",
    "cumulative_wells",
    "hole_depth",
    "rows_with_holes",
    "diversity",
)
BOT_WEIGHTS = {
    "dellacherie": [-1, 1, -1, -1, -4, -1, 0, 0, 0],
    "bcts": [-12.63, 6.6, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04, 0],
    "dt10": [-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27],
    "dt20": [-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89],
}
