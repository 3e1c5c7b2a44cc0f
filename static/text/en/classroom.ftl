## Activities

activity-facts = { $level } · about { $minutes } min
activity-progress = Steps done: { $done } of { $total }
activity-clear = Clear progress
activity-cleared = Progress cleared.
activity-back = ‹ { $title }
activity-step = Step
activity-complete = ✓ Activity complete!
activity-worked = Worked answer
activity-open = Open in { $page }
activity-matrix = Matrix
activity-next-generation = Next generation
activity-generation =
    Generation { $number }{ $outside ->
        [0] { "" }
       *[other] { " " }({ $outside } out of the frame)
    }
activity-wrong-figure = This question does not suit the step’s figure.
yes = Yes
no = No
answer = Answer
answer-drawn = Drawing of the answer
answer-check = Check
answer-empty = Give an answer first.
answer-not-a-number = Write a whole number.
answer-overflow = This number is too large.
answer-false-equality = This equality is false: { $left } ≠ { $right }.
answer-length = It takes { $expected } digits; there are { $found }.
answer-shape = It takes { $rows } rows of { $columns } digits.
answer-right = Right!
answer-wrong = That is not it.
answer-too-small = Too small.
answer-too-large = Too large.
answer-wrong-digit = The first mistake is at digit { $number }.
answer-wrong-entry = The first mistake is in row { $row }, column { $column }.
answer-wrong-predecessor = In your matrix, the cell in row { $row }, column { $column } has { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }, so it would become { $state }, unlike the figure.
answer-wrong-cell =
    Look again at row { $row }, column { $column }: that cell was { $alive ->
        [0] dead
       *[1] alive
    }, with { $count } live { $count ->
        [one] neighbour
       *[other] neighbours
    }.
answer-not-solved =
    See where it leads: { $count } { $goal ->
        [0] { $count ->
            [one] lamp stays lit
           *[other] lamps stay lit
        }
       *[1] { $count ->
            [one] cell differs
           *[other] cells differ
        } from the board to reach
    }.
answer-not-shortest = This word works, but it can be done in fewer than { $count } presses.
answer-not-quiet = See where it leads: the board has changed.
answer-cancels = These presses cancel in pairs. Try without repeating a cell.
answer-not-the-chase = See where it leads: these are not the algorithm’s presses.
answer-not-top-row = A correction only presses cells of the top row.
answer-not-corrected = Watch: after these presses and a chase, some lamps are still lit.
answer-lamp-unsolvable = Lamp { $cell }, lit alone, cannot be switched off.
answer-lamps-missing = Right so far, with { $count } still to find.
answer-not-least = The pattern does come back, but it had come back before.
answer-not-back = Watch: at generation { $count }, the pattern is not back in its first shape.

## Worksheets: settings

worksheet-print = Print
worksheet-reseed = New draw
worksheet-title = Title
worksheet-kinds = Exercises
worksheet-classic = Classic
worksheet-difficulty = Difficulty
worksheet-versions = Versions
worksheet-qr = A QR code for each exercise
worksheet-unsupported-kind = “{ $kind }” does not arise on this board.
worksheet-no-kind = Tick at least one exercise.
worksheet-invalid-value = The setting “{ $key }” cannot be “{ $found }”.
worksheet-size-range = On a sheet, boards go from { $min }×{ $min } to { $max }×{ $max }.
worksheet-versions-range = There are 1 to { $max } versions.
worksheet-title-too-long = A title has at most { $max } characters.
worksheet-duplex = Double-sided printing
worksheet-fixed-size = This variant is played on 3×3.
worksheet-duplicates = This draw has duplicates: { $count } different { $count ->
        [one] sheet
       *[other] sheets
    } for { $total } versions.
worksheet-replace-duplicates = Replace the duplicates
worksheet-exhausted = These settings give only { $count } { $count ->
        [one] sheet
       *[other] different sheets
    }: the later versions are duplicates. Add an exercise, or enlarge the board.
worksheet-print-blocked = The browser did not start printing. Open the sheet in a new tab to print it.
worksheet-open-tab = Open in a new tab
worksheet-address = Address of the sheet
kind-solve = Solve a board
kind-gaps = Fill the gaps
kind-chase = Chase the lights
kind-solvable = Possible or impossible?
kind-system = Write the system
kind-generations = Compute generations
kind-classify = Classify a pattern

## Worksheets: on paper

sheet-title = Games of lights
sheet-name = Name:
sheet-version = Version { $version } (draw { $seed })
sheet-key = Key – { $title }
sheet-exercise = Exercise { $number }. { $kind }
sheet-scratch = Rough work
sheet-blank = Grid to fill in
sheet-wrap = Opposite edges are joined.
sheet-states = To change is to add 1 modulo { $states }.
sheet-pairs = A cell is written (row,column): the first is { $first }.
sheet-solve = A 0 is a lamp that is off. Which cells must be pressed to switch everything off?
sheet-gaps = Each arrow is one press. Find the missing boards and cells.
sheet-chase = Go through the cells from the second row on, and press each until the lamp above it is off. Write the cells pressed and the board that results.
sheet-chase-pairs = In this order, switch each lamp off by pressing, if need be, the cell given: { $pairs }. Write the cells pressed and the board that results.
sheet-solvable =
    Can the board L be switched off? Give a solution, or prove that there is none. You may look at what a press does to { $states ->
        [2] the number of lit lamps among the cells marked with a 1 in P.
       *[other] the sum of the cells’ states, each multiplied by its weight in P.
    }
sheet-system = The cells are read row by row, and x counts the presses on each. Write the system Ax = b, modulo { $states }, whose solutions switch this board off.
sheet-life = In the Game of Life, a cell is 1 in the next generation if 3 of its 8 neighbours are alive, or if it is 1 and 2 are; otherwise it is 0.
sheet-generations =
    Outside the grid, everything stays dead. Compute the matrix N₀ of neighbour counts, then the next { $count ->
        [1] generation.
       *[other] { $count } generations.
    }
sheet-classify = The grid is infinite. Is this pattern, or does it become, a still life, an oscillator or a spaceship? Or does it die out? Give the period, if any.
key-optimal = An optimal solution: { $word } ({ $presses }).
key-solution = A solution: { $word } ({ $presses }).
key-chase = Press { $word }, which gives:
key-dies = The pattern dies out at generation { $from }.
key-still-life =
    { $from ->
        [0] It is a still life.
       *[other] The pattern becomes a still life at generation { $from }.
    }
key-oscillator =
    { $from ->
        [0] It is an oscillator of period { $period }.
       *[other] The pattern becomes an oscillator of period { $period } at generation { $from }.
    }
key-spaceship =
    It is a spaceship of period { $period }, which moves one cell { $rightwards ->
        [1] right
       *[0] left
    } and one cell { $downwards ->
        [1] down
       *[0] up
    }.
