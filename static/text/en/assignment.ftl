## Activity files, links and codes

activity-live-background = Under the rule { $rule }, infinitely many cells are alive. For a step, first choose a finite board, such as the torus.
activity-not-binary = A Game of Life matrix holds only 0s and 1s.
activity-no-figure = The figure is missing.
activity-figure-too-large = A board has at most { $cells } cells, and a matrix { $side } rows and { $side } columns.
activity-random-too-large = A random board has at most { $max } cells.
activity-unproved-optimum = This board has too many solutions for its minimum to be proved here.
activity-no-cycle = This pattern dies, or does not repeat within { $max } generations.
activity-generation-range = The generation goes from 1 to { $max }.
activity-step-count = An assignment has 1 to { $max } steps.
activity-question-count = A step has at most { $max } questions.
activity-text-too-long = A text has at most { $max } characters.
activity-invalid-step = Step { $number }: { $cause }
activity-file-too-large = An activity file is at most { $max } MB.
activity-file-syntax = This activity file is unreadable at line { $line }.
activity-invalid-file = This file does not describe an activity ({ $reason }).
answer-is-solvable = This board has a solution.
assignment-damaged = This assignment’s link is incomplete or damaged. Copy all of it again.
assignment-unknown-version = Reading this needs a newer version of Lueur.
assignment-too-large = The texts are too long: at most { $max } kB in all.
submission-damaged = This code is incomplete or damaged.

## Doing an assignment

activity-not-stored = This device is not saving your answers: hand them in before you close the page.
answer-recorded = Answer kept. It is not marked automatically.
answer-format-word =
    { $played ->
        [1] Play on the board, or type
       *[0] Type
    } the cells in a row, like { $example }.
answer-format-impossible = If there is no solution, type “impossible”.
answer-format-board = Draw on the small board, or type its digits in the box beside it, row by row.
answer-format-matrix = Type one line of digits for each row of the matrix.
answer-format-vector = A vector is written like 1 0 1.
hand-in = Hand in my work
hand-in-name = Name
hand-in-needs-name = Enter your name first (at most { $max } characters).
hand-in-instructions = Last step: send this code or its file to your teacher, or show them the QR code.
hand-in-blank = Unanswered questions: { $count }.
hand-in-code = Code to send
hand-in-save = Save the file
hand-in-print-blocked = Printing is blocked here. Save the file.
hand-in-qr-too-long = This work is too long for a QR code.
hand-in-next-pupil = Next pupil
hand-in-unsent = This work has not been handed in.
hand-in-erase = Erase it
hand-in-keep = Keep it
moodle-export = Export for Moodle
moodle-export-failed = The export failed. Reload the page while online.
moodle-report-failed = The platform has not saved your work.
