## The comments and the output of the Python program of the Matrices page

life-python-rule = The numbers of live neighbours to be born, then to survive.
life-python-neighbours = The (row, column) offsets from a cell to its neighbours.
life-python-start = Generation 0: 1 for a live cell, 0 for a dead one.
life-python-cell-dead = The cell in row i, column j. Outside the matrix, everything is dead.
life-python-cell-background = The cell in row i, column j. Outside the matrix, everything is like its corner.
life-python-cell-tube = The cell in row i, column j. The two edges of the tube touch.
life-python-cell-torus = The cell in row i, column j. Opposite edges touch.
life-python-cell-shifted = The cell in row i, column j. Opposite edges touch, with a shift.
life-python-cell-twisted = The cell in row i, column j. Crossing a twisted edge reverses the other index.
life-python-cell-sphere = The cell in row i, column j. Crossing just one edge swaps row and column.
life-python-count = Returns the number of live neighbours of the cell in row i, column j.
life-python-next = Returns the next generation as a new matrix, and leaves A unchanged.
life-python-enlarge = The board is infinite: zeros are added once a live cell touches the edge.
life-python-enlarge-background = The board is infinite, and its background may be alive: a margin of it is added.
life-python-shape = The shape of the pattern, which stays the same if it moves.
life-python-period = Returns the gap between the first two equal generations from 0 to limit, or None.
life-python-period-of-shape = Returns the gap between the first two generations of one shape from 0 to limit, or None.
life-python-fill-in = Fill this in
life-python-asserts = These tests pass once the three functions are right.
life-python-loop = The first generations, then the period.
life-python-print-generation = Generation
life-python-print-period = Period:
life-python-print-no-period = No repetition up to generation
