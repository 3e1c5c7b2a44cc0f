## Colours and scale

life-display = Colours and stopping
life-colours = Colours
life-colouring-plain = One colour
life-colouring-fate = Coming births and deaths
life-colouring-age = Age of the cells
life-colouring-trails = Trails
life-colours-zoom-in = Zoom in to see the colours.
life-colours-too-large = This pattern has too many cells to be coloured.
life-legend = Legend
life-legend-survives = will survive
life-legend-dies = will die
life-legend-born = will be born
life-legend-newborn = age: 1 generation
life-legend-range = { $from } to { $to }
life-legend-older = over { $age }
life-legend-alive = alive
life-legend-just-dead = dead for 1 generation
life-legend-state = state { $state }
life-drawn-state = State to draw
life-cursor-dying = x = { $x }, y = { $y }: dying cell, state { $state }
life-scale = { $count ->
    [one] { $digits } cell
   *[other] { $digits } cells
    }
life-coordinates = x = { $x }, y = { $y }

## Stopping where the pattern settles

life-auto-stop = Stop when the pattern settles
life-settled = The pattern settles at generation { $generation }.
life-not-settled = The pattern was not found to settle, so it plays on.

## Library and files

life-library-search = Search for a pattern
life-library-no-match = No pattern matches this search.
life-marks-dropped = The LifeHistory or LifeSuper marks were dropped: only the live cells are kept.
life-pending-lost = The browser did not store the last change. The previous pattern is restored.
