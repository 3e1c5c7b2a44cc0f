predecessor-search = Find a predecessor
predecessor-title = Predecessor
predecessor-searching = Searching for a predecessor…
predecessor-minimising = A predecessor is found. Searching for a simpler one…
predecessor-seconds = { $count } s
predecessor-found = { $count ->
    [0] The empty board is a predecessor.
    [one] Here is a predecessor, with one cell.
   *[other] Here is a predecessor, with { $count } cells.
}
predecessor-verified = Checked: it turns into exactly this pattern.
predecessor-none = This pattern has no predecessor.
predecessor-garden-of-eden = This is proved: no configuration, even an infinite one, gives the cells of its bounding box. It is a Garden of Eden.
predecessor-none-around = This is proved: no configuration of this board gives the cells of its bounding box.
predecessor-none-on-board = This is proved: no configuration of this board turns into it.
predecessor-unknown = It is not known whether this pattern has a predecessor.
predecessor-none-within-margin = It has none within { $margin } cells of its bounding box, but a wider predecessor may exist.
predecessor-board-too-large = Under a B0 rule the whole board must be searched, and this one has more than { $max } cells.
predecessor-stopped = Search stopped: it is not known whether this pattern has a predecessor.
predecessor-selection = The selected cells are taken alone, without the rest of the board.
predecessor-other-branch = Another predecessor of the original pattern may go further back.
predecessor-open = Open the predecessor
predecessor-open-last = Open the last predecessor found
predecessor-go-back = Go back again
predecessor-parent-picture = The predecessor, of population { $count }
predecessor-child-picture = The pattern, of population { $count }
predecessor-too-many-states = The search for a predecessor needs a rule with two states; this one has { $count }.
predecessor-too-large = This pattern spans { $height } rows and { $width } columns, and the search is limited to { $max } × { $max }. Select a part of it on the board.
predecessor-verification-failed = The computed predecessor does not give the pattern back: the search has failed.
