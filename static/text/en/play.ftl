solution = Solution
reset = Reset
restart = Start over
hint = Hint
forward = Next press of the solution on show
draw-graph = Draw a graph
light-all = Light all
options = Settings
task-off = Switch every lamp off.
task-goal = Match the goal.
win = Well done!
score-optimum = fewest: { $count }
score-perfect = ★ That is the fewest!
score-exploring = Press a cell to see what it does.
hint-optimal =
    { $located ->
        [1] Press the framed cell, at { $cell }.
       *[0] Press the framed cell.
    }
hint-best-found = { hint-optimal } It is in the best solution found.
task-with-par =
    { $goal ->
        [1] Match the goal in { $presses }.
       *[0] Switch everything off in { $presses }.
    }
rule-states =
    { $states ->
        [3] Each lamp goes from off to red, to green, then off again.
       *[other] Each lamp counts from 0 to { $highest }, then returns to 0.
    }
rule-wrap = Opposite edges are joined.
rule-lit-only = Only lit lamps may be pressed.
rule-toggle = Press a lit lamp, then an unlit one, in turn.
press-lit = Press a lit lamp.
press-unlit = Press an unlit lamp.
difficulty = Difficulty
game-mode = Game mode
game-mode-free = Free
game-mode-lit-only = Lit lamps only
game-mode-toggle = Lit, then unlit
mode-ignored = This page ignores the mode “{ $mode }”: any cell may be pressed here.
error-mode = There is no mode “{ $found }”: write lit-only or toggle.
word-illegal-press = Press number { $number } ({ $cell }) is not allowed in this mode. The word was not played.
verdict-no-legal-order = In this mode, no sequence of legal presses solves the board.
verdict-unknown = Unknown: the search found neither a solution in this mode nor a proof that there is none.
share-start = Starting board
share-current = Current board

draw = Difficulty of new puzzles
draw-solvable = Random, with a solution
draw-any = Random, maybe impossible
wrap = Join opposite edges (torus)
invent = Invent a rule
invent-how = The framed cell is the one pressed. Light those that must change.
word-title = Play a word
word-field = Word, such as GIA
word-play = Play the word
paste-title = Paste a board
paste-field = Rows of digits, Python list or LaTeX matrix
paste-load = Load the board

edit = Edit
edit-done = Done
layer-lamps = Lamps
layer-holes = Holes
layer-goal = Goal
edit-solvable = This board has a solution.
edit-unsolvable = This board has no solution.
edit-lamps = A click changes a single lamp.
edit-holes = A click removes a cell, or puts it back.
edit-goal = Draw the board to reach.
gif-solution = Save the solution as a GIF
gif-impossible = There is no solution to animate: this is proved.
gif-not-found = The search found no solution to animate.
