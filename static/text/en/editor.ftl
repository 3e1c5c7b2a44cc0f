## The drafts

editor-intro = Write an assignment, give its link or QR code to the class, then paste the codes that pupils hand in: Lueur marks them.
editor-teachers-only = This page is for teachers.
editor-new = New assignment
editor-open-file = Open a file
editor-unreadable-file = This file could not be read.
editor-results = Mark the work
editor-drafts = My assignments
editor-untitled = Untitled assignment
editor-step-count = { $count } { $count ->
        [one] step
       *[other] steps
    }
editor-delete-draft = Delete “{ $title }”
editor-draft-deleted = “{ $title }” is deleted.
editor-from-activity = Start from an activity
editor-from-chapter = Start from a chapter of levels
editor-choose-draft = Which assignment gets this figure?
editor-no-figure = This link has no figure.
editor-no-such-draft = This assignment is not stored on this device. To move it, save its file.
editor-conflict = This assignment was changed in another tab. You are now editing a copy: both are in “My assignments”.
editor-unsaved = The device’s storage is full or denied. Save the file to keep this assignment.

## An open draft

editor-title = Assignment title
editor-preview = Pupil preview
editor-distribute = Hand out
editor-distribute-how = Project the QR code, or send the link. At the end, each pupil gets a code to hand in.
editor-pupil-link = Pupils’ link
editor-sheet = Sheet and key
editor-back = Back to the assignment
editor-version = Version { $number }
editor-step = Step { $number }
editor-add-step = Add a step
editor-move-up = Move the step up
editor-move-down = Move the step down
editor-duplicate = Duplicate the step
editor-delete-step = Delete the step
editor-summary-problem = ⚠ needs fixing
editor-summary-random = random
editor-summary-impossible = impossible
editor-question-count = { $count } { $count ->
        [one] question
       *[other] questions
    }
editor-statement = Instructions
editor-more-texts = Title, hint and worked answer
editor-step-title = Step title
editor-worked = Worked answer (not in the pupils’ link)
editor-notation = In a text, { "{10.01}" } draws a matrix, and an empty line starts a paragraph.
editor-part = Part of the assignment
editor-digits = Digits instead of lamps, in the whole assignment

## Its figure

editor-figure = Figure
editor-kind-grid = Grid
editor-kind-graph = Graph
editor-kind-life = Game of Life
editor-draw = Press the cells to draw.
editor-example = An example: each pupil gets their own.
editor-shuffle = Another figure
editor-clear = Clear the figure
editor-random-none = The same for everyone
editor-random-easy = Random for each pupil: easy
editor-random-medium = Random for each pupil: medium
editor-random-hard = Random for each pupil: hard
editor-random-any = Random, possibly impossible
editor-random-half = Random: half of the cells
editor-figure-options = Size, rule and other settings
editor-draw-graph = Draw a graph
editor-paste = Paste rows of digits, or a Lueur link
editor-other-pages = From another page: “Share”, then “Add to an assignment”.

## Its questions

editor-question = Question { $number }
editor-add-question = Add a question
editor-remove-question = Delete question { $number }
editor-question-options = Question options
editor-label = Text of the question
editor-prior-word = Cells pressed first, such as AE (name them in the instructions)
editor-model-answer = Expected answer, for your key
editor-use-step-figure = Use the step’s figure
editor-argument-cell = Cell (row,column)
editor-argument-generation = Generation
editor-argument-matrix = Matrix B, with dots between rows
editor-answer = Answer:
editor-already-solved = This board is already solved: light a lamp.
editor-needs-fixed-figure = This question does not suit a random figure of this kind.

## The kinds of question, which are also the default instructions

editor-ask-solution = Solve this board.
editor-ask-shortest-solution = Solve it in as few presses as possible.
editor-ask-solution-vector = Give a solution, as presses per cell.
editor-ask-quiet-pattern = Find presses that change nothing.
editor-ask-chase-word = Give the presses of the light chase.
editor-ask-correction = What must be pressed at the top before the chase?
editor-ask-lone-lamps = Which lamps, lit alone, can be switched off?
editor-ask-board = Write the matrix of the board.
editor-ask-chased-board = Write the board after the chase.
editor-ask-last-row = Write the last row after the chase.
editor-ask-unrolled = Write the board as one vector.
editor-ask-sum-table = Write the addition table of the states.
editor-ask-product-table = Write the multiplication table of the states.
editor-ask-is-solved = Is the board solved?
editor-ask-is-solvable = Does this board have a solution?
editor-ask-is-always-solvable = Does every board of this shape have a solution?
editor-ask-solution-count = How many solutions are there?
editor-ask-fewest-presses = What is the least number of presses?
editor-ask-rank = What is the rank of the game’s matrix?
editor-ask-solvable-count = How many boards have a solution?
editor-ask-one-in = One board in how many has a solution?
editor-ask-ending-count = On how many boards can a chase end?
editor-ask-neighbours = How many live neighbours does cell { $of } have?
editor-ask-neighbour-counts = Write the matrix of neighbour counts.
editor-ask-generation = Compute generation { $of }.
editor-ask-population = How many cells are alive at generation { $of }?
editor-ask-period = What is the period of this pattern?
editor-ask-shift = How many cells does it move in a period?
editor-ask-is-stable = Is this pattern stable?
editor-ask-is-additive = Is f(A + B) = f(A) + f(B), with B = { $of }?
editor-ask-written = Written answer, which you mark
