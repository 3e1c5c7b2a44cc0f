tab-clicks = Clicks
tab-sum = Sum
tab-system = System
tab-elimination = Elimination
tab-consequences = What follows
tab-report = Report
tab-export = Export
algebra-edit = Touch a lamp to edit the starting board.
algebra-trial = Try it: the starting board does not change.
algebra-outputs = Documents
algebra-change = Another variant

clicks-arithmetic =
    { $states ->
        [2] A lamp is 0 or 1. We count modulo 2: changing twice changes nothing.
       *[other] A lamp has { $states } states, and we count modulo { $states }.
    }
clicks-matrices =
    The matrix of a click has a 1 on each lamp that it changes. { $graph ->
        [0] Its indices are the row and the column of the pressed cell.
       *[1] On a graph it has one entry for each vertex, and its index is the pressed vertex.
    }
clicks-choose = Choose a cell to see its click.
sum-how =
    Pressing a cell adds its click matrix to the board L. The aim is { $goal ->
        [0] the zero matrix O.
       *[1] the goal G.
    }
sum-press = Press a cell to add its click.

system-how =
    { $graph ->
        [0] Each matrix unrolls, row after row, into a column.
       *[1] Each vertex gives an equation.
    } The clicks become the columns of A; x counts the presses on each cell{ $goal ->
        [1] , and must lead from L to the goal G.
       *[0] { $states ->
            [2] { "." }
           *[other] , and must add −L to bring everything to 0.
        }
    }
system-point = Point at a column to see its click, or at a row to see its lamp.
system-column = Column { $number } is the click on { $cell }.
system-row = Row { $number } is the equation of lamp { $cell }.
system-choose = Choose a cell to see its row and its column.
matrix-picture = Picture of the augmented matrix, with one dot for { $scale }×{ $scale } entries

elimination-method-automatic = Step by step
elimination-method-manual = By hand
elimination-start = This is the system’s augmented matrix. Gauss–Jordan elimination simplifies it without changing its solutions.
elimination-ring = Modulo { $states } this is not a field: 2 × { $other } = 0, so 2 has no inverse. Only an invertible entry can be a pivot, and the method may not finish.
elimination-swap = A swap brings a pivot into place in column { $column }.
elimination-scale = Multiplying by its inverse turns the pivot of column { $column } into 1.
elimination-combine = No entry of column { $column } is invertible, but this sum gives one that is.
elimination-below = This clears an entry below the pivot of column { $column }.
elimination-above = This clears an entry above the pivot of column { $column }.
elimination-contradiction = That is what row { $row } says. It is impossible, so the board has no solution.
elimination-stuck = Some rows are left without an invertible entry, which never happens in a field. We cannot divide, and must reason on remainders. The tab “What follows” gives the answer.
elimination-solved =
    { $count ->
        [0] The last column gives the only solution: x = ({ $values }), or { $presses }.
        [one] The unknown { $free } is free, with { $states } possible values. If it is 0, we read x = ({ $values }), or { $presses }.
       *[other] The unknowns { $free } are free, with { $states } values each. If they are 0, we read x = ({ $values }), or { $presses }.
    }

manual-start = Reduce the matrix. Touch the row to change, then the row to add to it.
manual-choose-source =
    { $swap ->
        [0] Choose the row to add to it.
       *[1] Choose the row to swap it with.
    }
manual-same-row = The two rows must differ.
manual-ready = Apply this operation, or choose another.
manual-applied = Operation { $count } is done. Choose the next.
manual-limit = The limit of { $limit } operations is reached. Undo, or start again.
manual-too-large = A system of up to { $limit } equations can be reduced by hand, and this one has { $count }. Choose a smaller variant, or follow the elimination step by step.
manual-operation = Operation
manual-kind-add = Add
manual-kind-swap = Swap
manual-kind-scale = Multiply
manual-target = Row to change
manual-source = Other row
manual-factor = Factor
manual-apply = Apply

part-rank = Rank
part-quiet = Quiet patterns
part-solutions = Solutions
part-all-lit = All lit
rank-unknowns = Unknowns
rank = Rank
nullity = Nullity
rank-fraction = Solvable boards
rank-all = all
rank-question = Is every board solvable?
rank-yes = Yes, in exactly one way.
rank-no = No: only one board in { $count }.
rank-count = There are { $all } boards. The number that can be solved is { $solvable } = { $digits }.
rank-ring = Modulo { $states } this is not a field, so there is no rank or nullity, but we can still count.
quiet-none = Only the empty pattern changes nothing, so no board has two solutions.
quiet-how = A quiet pattern is a set of presses that changes nothing. There are { $count }, counting the empty one. Choose one to add it to the solution.
quiet-generators =
    { $count ->
        [one] All are multiples of one basic pattern, which is drawn here.
       *[other] All are sums of { $count } basic patterns, of which { $shown } { $shown ->
            [one] is
           *[other] are
        } drawn here.
    }
quiet-add = Add quiet pattern { $number }
quiet-length = The solution on show has { $presses }.
quiet-no-solution = There is no solution to add them to.
solutions-unique = It is the only solution.
solutions-count = There are { $count } solutions, as many as quiet patterns.
all-lit-summary =
    { $solvable ->
        [0] impossible
       *[1] solvable
    }
all-lit-how =
    { $states ->
        [2] Every lamp is lit. Can they be switched off?
       *[other] Every lamp is in state 1. Can they be switched off?
    }

report-print = Print
report-print-blocked = The browser did not start printing. Open this page in a new tab to print it.
report-save = Save as LaTeX
report-title = Lights Out: a study of one variant
report-name = Name:
report-grid =
    The board is a { $rows }×{ $columns } grid of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }.
report-graph =
    The board is a graph with { $vertices } { $vertices ->
        [one] vertex
       *[other] vertices
    } and { $edges } { $edges ->
        [one] edge
       *[other] edges
    }, and each vertex is a cell.
report-states =
    { $states ->
        [2] Each lamp is off (0) or lit (1).
       *[other] Each lamp has { $states } states, from 0 (off) to { $highest }; changing it adds 1 modulo { $states }.
    }
report-click-legend = Below, the pressed cell has a thick border, and the cells that change are grey.
report-no-edges = There are too many edges to draw.
report-click = Click on { $cell }
report-matrix = Matrix
report-system =
    The cells are numbered { $graph ->
        [0] row by row
       *[1] in the order of the vertices
    }. Column k of the { $size }×{ $size } matrix A has a 1 on each lamp that click k changes. Switching off a board L means solving Ax = −L modulo { $states }, where x counts the presses on each cell.
report-sparsity = In this picture of A, each black dot is a 1.
report-matrix-too-large = This matrix is too large for a page.
report-rank = The matrix A has rank { $rank }.
report-nullity = By the rank–nullity theorem, its kernel has dimension { $size } − { $rank } = { $nullity }.
report-quiet-definition = A quiet pattern is a set of presses that changes nothing: a solution of Ax = 0.
report-quiet-count = There are { $count }, counting the empty one.
report-press-legend =
    { $states ->
        [2] The cells to press are grey.
       *[other] Each digit is the number of presses on its cell.
    }
report-solvable-count = Two choices of presses have the same effect if and only if they differ by a quiet pattern. The number of solvable boards is therefore that of all boards, { $all }, divided by that of quiet patterns, { $quiet }: it is { $solvable }.
report-sum =
    As a check, with L the lit board, O the unlit one, and each C the matrix of a click, indexed by { $graph ->
        [0] its row and its column
       *[1] its vertex
    }:
report-witness =
    { $states ->
        [2] The marked cells
       *[other] The weight of each marked cell
    }
report-elimination = Gauss–Jordan elimination reduces the augmented matrix of the all-lit board. Each matrix results from the operations on its left.
report-contradiction = Row { $row } reads 0 = { $value }, so the system has no solution.
report-stuck = Some rows are left without an invertible entry, so the method stops here without an answer.
report-solved =
    { $free ->
        [0] The last column gives the only solution: x = ({ $values }).
        [one] One unknown is free. If it is 0, we read the solution x = ({ $values }).
       *[other] { $free } unknowns are free. If they are 0, we read the solution x = ({ $values }).
    }

export-board = The board, then the board to reach.
export-clicks = The matrix of each click.
export-flatten = Each matrix, read row by row without the holes, becomes a vector.
export-blank = Your turn: write the number of presses on each cell.
export-check = The check: add the matrices of these clicks to L.
export-too-long = This text is too long to display. Save the file.
export-matrix = The system A x = b: column k of A is the click on cell k.
export-solve = The number of presses on each cell, or None if there is no solution.
export-too-large = The system is too large for a page.

## Large boards

large-size = A side goes from 1 to { $limit }: “{ $found }” will not do.
large-all-lit = All lit
large-random = Random
large-picture = A solution: the cells to press are yellow
large-hidden = This link does not show solutions.
large-unproved = A solution, maybe not the shortest: { $presses }
large-nullity =
    { $nullity ->
        [0] Nullity 0: every board of this size has exactly one solution.
       *[other] Nullity { $nullity }: one board of this size in { $count } has a solution.
    }
zoom-in = Zoom in
zoom-out = Zoom out
map = The sizes from 1×1 to 100×100. Yellow ones have unsolvable boards. Choose one on the map.
map-size = { $rows }×{ $columns }: nullity { $nullity }
