## The board

life-board = Game of Life board. The arrows move the cursor, Space toggles the cell, Shift and the arrows select.
life-cursor-alive = x = { $x }, y = { $y }: live cell
life-cursor-dead = x = { $x }, y = { $y }: dead cell
life-generation = Generation
life-population = Population
life-next = Next generation
life-previous = Previous generation
life-rewind = Back to the start
life-go-to = Go to generation
life-go = OK
life-running-to = Computing generation { $target }…
life-speed-rate = { $rate } gen/s
life-speed-stride = leaps of { $length }
life-speed-doubling = doubling leaps
life-clear = Clear
life-graph = Population
life-graph-highest = highest seen: { $highest }
life-graph-summary = Population from generation { $first } to { $last }. Highest sampled: { $highest }.
life-share-start = Starting position
life-share-now = Generation on show

## Tools

life-tools = Tools
life-draw = Draw
life-erase = Erase
life-pan = Move the view
life-select = Select
life-zoom-in = Zoom in
life-zoom-out = Zoom out
life-fit = Show the whole pattern
life-follow = Follow the pattern
life-select-all = Select all
life-select-hint = Drag a rectangle.
life-selected = Selection: { $rows } × { $columns }
life-cut = Cut
life-paste = Paste
life-delete = Empty the selection
life-rotate = Rotate a quarter turn
life-flip-left-right = Flip left to right
life-flip-up-down = Flip top to bottom
life-deselect = Cancel
life-place-hint = Choose where to put the pattern on the board.
life-open-held = Open alone
life-open-held-with-rule = Open alone, under { $rule }
life-new-start = Generation { $generation } is now the start. “Undo” brings back the previous one.
life-copied-here = Copied for this page only: the clipboard is denied.
life-paste-denied = The browser denies access to the clipboard. Paste with Ctrl+V.

## Library and description

life-library = Library
life-library-note = Choose a pattern, then its position on the board. The button on its right opens it alone, on an empty board.
life-open-alone = Open alone: { $name }
life-about = About the pattern

## Random fill, rule and border

life-random = Random fill
life-density = Density: { $percent }%
life-fill = Fill at random
life-fill-note = Fills the selection; without one, the bounded board or the visible part of the plane.
life-world = Rule and border ({ $rule })
life-rule-named = Known rules
life-rule-other = Another rule
life-rule-written = Rule
life-rule-apply = Apply
life-rule-note = After B, the numbers of neighbours with which a cell is born; after S, those with which it survives.
life-border = Border
life-plane-note = The grid goes on for ever in every direction.
life-dead-border-note = Past the border, cells are always dead.
life-torus-note = Opposite edges touch: what leaves on the right comes back on the left.
life-rows = Rows
life-columns = Columns
life-cropped = Some cells were past the border and have been removed. “Undo” brings them back.

## Files and links

life-files = Files
life-open = Open a file
life-open-note = RLE, .cells, Life 1.05 and 1.06, macrocell, MCell. You can also drop a file on the page, or paste a pattern.
life-opening = Opening the file…
life-save = Saves the generation on show.
life-save-rle = RLE
life-save-plaintext = Plaintext
life-save-macrocell = Macrocell
life-save-png = PNG
life-file-unreadable = The browser could not read this file.
life-not-stored = This pattern is too large for a link, and the browser refuses to keep it. Save it as a file before leaving the page.
life-link-unreadable = This link cannot be read. { $cause }
life-link-coordinate = “{ $key }” must be a whole number between −2⁶⁰ and 2⁶⁰.
life-link-size = A size is written like 6x8, with sides from 1 to { $max }.
life-link-not-stored = This large pattern is not, or no longer, stored in this browser. Open its file instead.
life-link-edits = Its list of edits (“edits”) is damaged.
life-link-stopped = Opening this link was stopped.
life-recovered-earlier = The computation was interrupted before the last change was stored. The previous pattern is restored.
life-recovered = The computation was interrupted. The pattern and its generation are restored.

## Stored patterns

life-stored = Stored patterns
life-stored-note = Patterns that are too large for a link are stored in this browser until you delete them.
life-stored-none = No pattern is stored.
life-stored-unavailable = The browser denies access to the stored patterns.
life-stored-unnamed = Unnamed pattern
life-stored-details = { $date } · { $kilobytes } kB
life-stored-current = On the board
life-stored-open = Open
life-stored-delete = Delete: { $name }
life-stored-delete-others = Delete all the others
life-stored-delete-all = Delete all
life-stored-question = { $count ->
    [one] Delete this pattern? Links and bookmarks to it will no longer open it.
   *[other] Delete these { $count } patterns? Links and bookmarks to them will no longer open them.
    }
life-stored-confirm = Delete
life-stored-cancel = Keep

## A pupil's guess

life-guess = Your turn first: what does this pattern become?
life-guess-kind = Kind
life-guess-choose = Choose…
life-kind-still-life = Still life
life-kind-oscillator = Oscillator
life-kind-spaceship = Spaceship
life-kind-dies = It dies
life-kind-unknown = It does not repeat
life-guess-period = Period
life-guess-check = Check
life-guess-needs-kind = Choose the kind of pattern first.
life-guess-needs-period = The period is a whole number, 1 or more.
life-guess-right = Your answer is right.
life-guess-wrong-kind = That is not the kind that you proposed.
life-guess-wrong-period = The kind is right, but not the period.

## Identifying

identity-identify = Identify
identity-searching = Looking for a repetition…
identity-dies = { $from ->
    [0] The board is empty.
   *[other] The pattern dies at generation { $from }.
    }
identity-still-life = { $from ->
    [0] It is a still life.
   *[other] The pattern becomes a still life at generation { $from }.
    }
identity-oscillator = { $from ->
    [0] It is an oscillator of period { $period }.
   *[other] The pattern becomes an oscillator of period { $period } at generation { $from }.
    }
identity-spaceship = { $from ->
    [0] It is a spaceship of period { $period }.
   *[other] The pattern becomes a spaceship of period { $period } at generation { $from }.
    }
identity-unknown = { $horizon ->
    [0] The search stopped too early to tell.
   *[other] Taken as a whole, the pattern does not repeat within its first { $horizon } generations.
    }
identity-from = for all t ≥ { $from }
identity-translation = T is the translation by ({ $dx }, { $dy }), with the y axis pointing down. Speed: { $speed }, where c is one cell a generation.
identity-overlay = The spaceship and its position one period later, with the arrow of the translation T.
