## The sequence

matrices-views = Part of the lesson
matrices-sequence = Sequence
matrices-linearity = Linearity
matrices-display = Display
matrices-digits = Digits
matrices-cells = Cells
matrices-plain = In words
matrices-generation = Generation { $number }
matrices-now = editable
matrices-counts = live neighbours
matrices-next = next generation
matrices-terms = Terms of the sequence
matrices-show-term = Show the term A { $index }
matrices-on-plane = The matrices are a window on the infinite plane.
matrices-on-dead-border = Dead border: beyond the edge, every cell is 0.
matrices-on-torus = Torus: opposite edges touch.
matrices-on-shifted-torus = Shifted torus: opposite edges touch, { $edges } with a shift of { $shift }.
matrices-on-klein = Klein bottle: opposite edges touch, { $edges } in reverse{ $shift ->
    [0] {""}
   *[other] {" "}and with a shift of 1
    }.
matrices-on-cross-surface = Cross-surface: opposite edges touch, in reverse.
matrices-on-sphere = Sphere: the top edge touches the left one, and the bottom edge the right one.
matrices-on-tube = Infinite tube: { $edges } touch.
matrices-on-strip = Infinite strip, closed at { $edges }.
matrices-horizontal-edges = the top and the bottom
matrices-vertical-edges = the left and the right
matrices-in-board = A window on a { $rows } × { $columns } board. { $joins }
matrices-plane = Infinite plane.
matrices-world-summary = Rule { $rule }, with { $neighbours } neighbours. { $joins }
matrices-outside-alive = Outside the window everything is alive{ $count ->
    [0] {""}
    [one] , except 1 cell
   *[other] , except { $count } cells
    }.
matrices-outside = { $count ->
    [one] 1 live cell is outside the window.
   *[other] { $count } live cells are outside the window.
    }
matrices-computing = Computing…
matrices-stopped = The computation was stopped.
matrices-too-many-edits = This large pattern has had too many edits here. Open it in the Game of Life, which will store them, then come back.
matrices-rule-has-states = The rule { $rule } has more than two states, so a matrix of 0 and 1 cannot show it. The Game of Life board runs it.
matrices-rule-not-totalistic = The rule { $rule } depends on where the neighbours are, not only on their number, so a sum of neighbours does not explain it. The Game of Life board runs it.
matrices-new = New matrix
matrices-world = Size, rule and border
matrices-to-board = Open in the Game of Life

## The window

matrices-window = Window
matrices-window-left = Move the window left
matrices-window-right = Move the window right
matrices-window-up = Move the window up
matrices-window-down = Move the window down
matrices-window-centre = Centre the window on live cells
matrices-window-rows = Rows of the window
matrices-window-columns = Columns of the window
matrices-window-corner = Top-left corner of the window (x, y)
matrices-window-move = Move
matrices-bad-corner = Write the corner as two integers, such as 12, −5.

## A pupil's answer

matrices-answer = your answer
matrices-answer-prompt = Your turn first: what is the next generation?
matrices-answer-how = In “your answer”, set to 1 the cells that will be alive, then check.
matrices-answer-empty = None will be alive
matrices-answer-right = Your answer is right.
matrices-answer-wrong = { $count ->
    [one] 1 entry of your answer is wrong: it is framed.
   *[other] { $count } entries of your answer are wrong: they are framed.
    }

## One entry

matrices-entry = Row { $row }, column { $column }. Choose another entry in N.
matrices-neighbours = { $count ->
    [0] no live neighbour
    [one] 1 live neighbour
   *[other] { $count } live neighbours
    }
matrices-why-birth = Dead cell, { $neighbours }: it is born.
matrices-why-survival = Live cell, { $neighbours }: it survives.
matrices-why-loneliness = Live cell, { $neighbours }: it dies of loneliness.
matrices-why-overcrowding = Live cell, { $neighbours }: it dies of overcrowding.
matrices-why-death = Live cell, { $neighbours }: it dies.
matrices-why-stays-dead = Dead cell, { $neighbours }: it stays dead.
matrices-edge-of-window = Neighbours outside the window count too.
matrices-edge-of-dead-border = Neighbours outside the matrix are { $state }.
matrices-edge-of-torus = The missing neighbours are on the opposite edge.
matrices-edge-joined = The missing neighbours are on the edge that is joined to this one.
matrices-hexagonal = 6 neighbours: the north-east and south-west cells do not count.
matrices-von-neumann = 4 neighbours: diagonals do not count.
matrices-plain-entry = Why does the framed cell change, or not? Choose another in the next generation.
matrices-plain-any = whatever its neighbours
matrices-plain-not-equal = any number but { $count }
matrices-plain-at-most = at most { $neighbours }
matrices-plain-at-least = at least { $neighbours }
matrices-plain-one-of = { $others } or { $last } live neighbours
matrices-rule = Rule { $rule }: the entry
matrices-becomes = becomes
matrices-if = if
matrices-and = and
matrices-list-separator = {",\u00A0"}
matrices-case-birth = birth
matrices-case-survival = survival
matrices-case-loneliness = loneliness
matrices-case-overcrowding = overcrowding
matrices-case-death = death
matrices-case-stays-dead = stays dead

## Linearity

matrices-law = Rule f
matrices-law-life = Game of Life
matrices-law-parity = B1357/S1357
matrices-law-lights = Lights Out
matrices-law-life-note = Life is not linear: no matrix M gives the next generation as a product. One counter-example is enough to prove it.
matrices-law-parity-note = Under B1357/S1357, each cell becomes the sum of its eight neighbours modulo 2. This rule is linear.
matrices-law-lights-note = Here f(A) shows the lamps that light up when the cells of A are pressed on a dark board: each cell becomes the sum of itself and its four neighbours modulo 2.
matrices-linearity-how = Press the entries of A and B to edit them. Sums are modulo 2 (1 + 1 = 0), and the border is dead.
matrices-counter-example = Back to the counter-example
matrices-differ = { $count ->
    [one] 1 entry, framed, differs
   *[other] { $count } entries, framed, differ
    }: f is not linear.
matrices-agree-by-chance = They are equal for these two matrices, but not for all.
matrices-always-agree = They are equal whatever A and B are: f is linear.
matrices-bridge = This is what sets the two games apart. Lights Out is linear: a system of equations modulo 2 solves it. Life is not: in general, one has to run it to know what comes next.
matrices-to-algebra = See that system on the Algebra page

## Export and import

matrices-export = Export
matrices-export-which = Matrix to export
matrices-export-format = Format
matrices-python-version = Version of the program
matrices-python-complete = Complete
matrices-python-to-fill-in = To fill in
matrices-python-complete-file = game_of_life
matrices-python-to-fill-in-file = game_of_life_to_fill_in
matrices-python-too-large = The program needs a pattern or a board of at most { $max } × { $max }. Here is only the displayed matrix.
matrices-import = Import
matrices-import-text = Matrix of 0 and 1
matrices-import-note = One line a row, a table copied from a spreadsheet, a Python list or a LaTeX matrix.
matrices-import-do = Import the matrix
matrices-too-large = This matrix is { $rows } × { $columns }; this page goes up to { $max } × { $max }. Paste it on the Game of Life page instead.
