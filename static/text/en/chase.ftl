mode = Mode
mode-method = Method
mode-by-hand = By hand
mode-discovery = Discovery
stride = Move
stride-cell = Cell by cell
stride-row = Row by row
look = Display
button = button { $cell }
chase-algorithm = Algorithm
chase-table = Table
chase-matrices = Matrices
sequence-too-large = Matrices are shown up to { $limit }×{ $limit }.
chase-useless = Chasing does not help here. Every press comes back to lamps already dealt with, so they cannot be cleared one after another, and nearly the whole board would be left.
chase-to-algebra = Solve it in Algebra

## The pseudo-code and the phases

code-loop =
    { $plain ->
        [1] Chase: for each cell below the top row,
       *[0] Chase: for each lamp, in reading order,
    }
code-press =
    { $plain ->
        [1] if the lamp above is lit, press the cell;
       *[0] if it must change, press a cell that leaves the earlier ones alone;
    }
code-skip =
    { $plain ->
        [1] otherwise, do not press it.
       *[0] otherwise, press nothing.
    }
phase-first = First chase
phase-chase = Chase
phase-read =
    { $classic ->
        [1] Reading the last row
       *[0] Reading what is left
    }
phase-look-up = Looking in the table
phase-correct =
    { $classic ->
        [1] Top-row presses
       *[0] Correcting presses
    }
phase-by-hand = By hand
phase-second = Second chase
phase-simplify = Simplifying

## The steps

chase-start = Step forward to begin the chase, or press a cell to try for yourself.
chase-start-by-hand = Press any cells you like. At any time, step forward to chase the lights.
chase-start-pupil = Follow the algorithm by pressing the cells yourself.
chase-start-discovery = Everything is off. Press one or more of the cells framed in green, then step forward to chase the lights.
chase-visit-above =
    { $times ->
        [0] Lamp { $lamp }, above { $cell }, is off, so we do not press { $cell }.
       *[other] Lamp { $lamp }, above { $cell }, was lit, so we press { $cell }, which switches it off.
    }
chase-visit =
    { $times ->
        [0] Lamp { $lamp } is off, so we do not press { $cell }.
       *[other] Lamp { $lamp } was lit, so we press { $cell }, which switches it off and leaves the earlier ones alone.
    }
chase-visit-value =
    { $times ->
        [0] Lamp { $lamp } is already { $goal }, so we do not press { $cell }.
        [1] Lamp { $lamp } was { $state }, so we press { $cell } once to bring it to { $goal }.
       *[other] Lamp { $lamp } was { $state }, so we press { $cell } { $times } times to bring it to { $goal }.
    }
chase-row =
    { $count ->
        [0] Row { $row } needs no press.
       *[other] To clear row { $row }, we press { $word }.
    }
chase-read =
    { $classic ->
        [1] Everything is off but the last row, which reads { $residue }.
       *[0] The framed lamps are left, since no press clears them alone. Less the goal, they read { $residue }.
    }
chase-try =
    { $residue } is left. Try a correction{ $classic ->
        [1] { " " }in the top row
       *[0] { "" }
    }, then step forward to chase again.
chase-nothing-left = Nothing is left, so no correction is needed.
chase-found = For { $residue }, the table says to press { $word }.
chase-not-found =
    { $residue } is not in the table, so this board has no solution: once the { $classic ->
        [1] top-row
       *[0] correcting
    } presses are chosen, the chase forces all the others, and the table covers every choice.
chase-correct = We press { $word }, as the table says.
chase-pressed = You pressed { $word }.
chase-cancel = Pressing { $cell } { $states } times does nothing, and order does not matter, so we strike these presses out.
chase-cancel-all = Pressing a cell { $states } times does nothing, and order does not matter, so we strike these presses out.
chase-conclude = The board is solved in { $presses }.
chase-lesson = { $left } is left, so { $word } corrects { $residue }. Press a green cell to try again.
chase-quiet = Nothing is left: these presses correct nothing. Press a green cell to try again.

## The correction table

table-residue =
    { $classic ->
        [1] Last row
       *[0] What is left
    }
table-presses = Cells to press
table-empty = The table is empty: if the chase leaves anything, the board has no solution.
table-whole = The table covers { $size } cases, counting the one where all is off.
table-restore = Restore the table
table-forget = Empty the table
table-generated = The table has { $size } entries. All are sums of { $count } rows, of which { $shown } are here.
table-unproved = There are too many corrections to prove that these are the shortest.
table-discovered =
    { $count ->
        [0] No correction found yet.
        [one] One correction found.
       *[other] { $count } corrections found.
    }
gif-chase = Save the chase as a GIF
