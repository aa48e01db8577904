"""The grid or graph that a recorded program works on, and where on it the program is.

All of it is worked out from the recording, after the run:

    survey       which lines ran, and which variables they name
    expressions  the value of an index, and the subscripts of a line
    surfaces     a value as a grid or as a graph
    touches      the cells that a subscript picks
    choice       which variables are grids or graphs, and which one to show
    track        one such variable through the run
    subscripted  which places the run subscripts, and when
    readings     where in a value a place may lie
    evidence     which variables really hold places
    marks        the labelled places at one step
    pictures     colours and shapes
    program      all that together, for a view
"""
