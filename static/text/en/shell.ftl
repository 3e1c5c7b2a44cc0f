## Pages and top bar

page-play = Play
page-chase = Chase
page-algebra = Algebra
page-life = Game of Life
page-matrices = Matrices
page-activities = Activities
page-worksheet = Worksheets
page-large = Large boards
page-guide = Teachers’ guide (in French)
page-levels = Levels
page-explore = Explore
page-soups = Explore
page-graph = Graphs
page-editor = Assignments
page-results = Results
page-assignment = Assignment
page-daily = Daily puzzle
tab-life = Board
section-lights = Lights Out
section-life = Game of Life
section-classroom = In class
pages = Pages
menu = Menu
projector = Full screen
projector-leave = Leave full screen
theme-light = Light theme
theme-dark = Dark theme
other-language = Français
other-language-code = FR
other-language-label = { other-language-code }, { other-language }
no-such-page = This link leads to the page “{ $page }”, which does not exist.
loading = Loading…
back-to-page = Back to { $page }
retry = Try again
worker-load-failed = The solver could not be downloaded. Check the connection, then try again.
worker-crashed = The computation stopped. Your work is safe.
single-file-failed = The file could not be downloaded. You need to be online to save it.
new-board = New board

## Help

help = Help and shortcuts
help-lights = Tap a lamp: it changes state, and so do its neighbours. The aim is to switch everything off in as few presses as you can. To learn step by step, start with the Levels.
help-life = Draw some cells, then press play. At each generation, a cell is born if it has three neighbours, and survives if it has two or three. On the board, two fingers move and zoom the view.
help-classroom = In an activity, read the task, answer by playing on the board or by typing, then check. Worksheets print in several versions, with their keys.
help-grid = In a grid, the arrows move the cursor and Space acts on the cell.
single-file = Lueur in one file, for a USB stick
key-space = Space
key-enter = Enter
key-shift = Shift
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-delete = Delete
key-escape = Esc

## Sharing

share = Share
share-what = Position to share
share-link = Link
share-pupil = Pupil link: no solutions or hints
share-frame = Code to embed in Moodle or another platform
share-image = Save the image
share-step = Current step
share-unsolvable = Note: this board has no solution.
share-local = This link opens a file on this computer, so it will not work elsewhere. For links to share, use the Lueur site, or the file saved from its help.
share-file = Save the file
share-too-large = This pattern is too large for a link. Share its file instead.
qr-code = QR code of the link
qr-too-long = This link has { $length } characters, too many for a QR code. Share the link itself.

## Common controls

close = Close
copy = Copy
copied = Copied.
copy-by-hand = The clipboard is denied here. The text is selected: copy it with Ctrl+C.
undo = Undo
redo = Redo
stop = Stop
play = Play
pause = Pause
play-pause = Play or pause
step-first = First step
step-previous = Previous step
step-next = Next step
step-last = Last step
step-bar = Progress
step-of = step { $step } of { $last }
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
editor-share = For pupils, use “Hand out”. To a colleague, send the assignment’s file.
editor-add-figure = Add to an assignment
