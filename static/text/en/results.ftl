## Collecting codes

results-intro = Each pupil gets a code on handing in. Paste these codes, drop their files, or scan their QR codes with your phone: Lueur marks them, and nothing leaves this device.
results-codes = Pupils’ codes
results-placeholder = Paste whole messages here, or drop files.
results-input-hidden = The pasted text will come back here when you show the names.
results-add = Add
results-open-files = Open files
results-reading = Marking…
results-added =
    { $count ->
        [0] No submission added.
        [one] 1 submission added.
       *[other] { $count } submissions added.
    }
results-repeats = Codes already received: { $count }.
results-conflicts = Marks that differ from yours, which are kept: { $count }.
results-foreign = { $names }: another assignment. See the table “{ $title }”.
results-foreign-assignment = “{ $title }” is not the assignment of the table shown: it has its own.
results-line = line { $number }
results-context = after “{ $words }”
results-problem = { $location }: { $cause }
results-more-problems = Other errors: { $count }.
results-no-code = No code found. A code starts with LUEUR1-.
results-too-large = A text or a file has at most { $size } MB and { $count } codes.
results-damaged-table = The first line of this table is damaged.
results-unsaved = The device’s storage is full or denied. Save the table to a file before you close the page.
results-unknown-assignment = Unknown assignment
results-needs-assignment = This device does not know this assignment. To mark { $count ->
        [one] the submission
       *[other] the { $count } submissions
    } kept here, paste the pupils’ link above, or open the assignment’s file.

## The class table

results-table = Table
results-entry-count = { $count } { $count ->
        [one] submission
       *[other] submissions
    }
results-empty = This assignment has no submission yet.
results-hide-names = Hide names
results-alias = Pupil { $number }
results-homonym = (no. { $number })
results-score = Score
results-out-of = Out of
results-success = Success
results-percentage = { $rate }%
results-outcome-right = Right
results-outcome-wrong = Wrong
results-outcome-blank = No answer
results-outcome-ungraded = To mark
results-cell-hint = Choose a cell to review the answer.
results-expected = A right answer: { $answer }
results-goal = Goal
results-previous-entry = Previous submission
results-next-entry = Next submission
results-previous-question = Previous question
results-next-question = Next question
results-written = Written answers
results-question = Question
results-to-grade = { $question } ({ $count } to mark)
results-export = Export as CSV
results-save = Save the table
results-delete-table = Delete the table
results-delete-entry = Delete the submission
results-confirm-table = { $table }: this table and your marks will be erased from this device.
results-confirm-entry = This submission will be erased from the table, with all its answers.
results-delete = Delete
results-keep = Keep
