## A rule in words

life-words-birth = A cell is born with { $condition }.
life-words-no-birth = A cell is never born.
life-words-survival = It survives with { $condition }; otherwise it dies.
life-words-no-survival = Once alive, it always dies at the next generation.
life-words-no-death = Once alive, it never dies.
life-words-neighbours = { $counts } { $last ->
    [one] live neighbour
   *[other] live neighbours
    }
life-words-arranged-neighbours = { $counts } { $last ->
    [one] live neighbour in certain positions
   *[other] live neighbours in certain positions
    }
life-words-either = { $first }, or with { $second }
life-words-list = { $length ->
    [1] { $last }
   *[other] { $others } or { $last }
    }
life-words-hexagonal = Each cell has 6 neighbours.
life-words-von-neumann = Only the 4 neighbours that share a side count.
life-words-dying = It then stays in place for { $count ->
    [one] one generation
   *[other] { $count } generations
    }, without counting as alive.
life-words-wolfram = The three cells above a cell decide whether it is born, by Wolfram’s rule { $number }. It never dies.
life-words-background = { $background ->
    [alive] The background is alive
   *[alternating] The background changes at each generation
    }: the population counts the cells that differ from it.

## Building a rule

life-birth-counts = Live neighbours to be born
life-survival-counts = Live neighbours to survive
life-counts-partial = This rule also depends on where the neighbours are. Ticking a count or changing the neighbourhood removes those special cases.
life-neighbourhood = Neighbourhood
life-neighbourhood-name = { $size ->
    [4] 4 (sides)
    [6] 6 (hexagons)
   *[other] 8 neighbours
    }
life-state-count = States

## Named rules

life-open-example = Open an example
life-example-life = Conway’s rule: five cells are enough for over a thousand generations of turmoil.
life-example-highlife = Almost Life, but a small pattern copies itself every 12 generations.
life-example-day-and-night = Dead cells follow the same law as live ones.
life-example-seeds = No cell survives, and yet almost everything explodes.
life-example-life-without-death = An ink blot that grows and sends out ladders.
life-example-maze = A handful of cells builds corridors, further and further out.
life-example-replicator = Any drawing comes back in eight copies, here at generation 8.
life-example-2x2 = A pattern made of 2 × 2 squares stays so at every generation.
life-example-morley = A soup calms down quickly, and leaves oscillators and slow spaceships.
life-example-diamoeba = Diamond-shaped amoebas, whose edges keep trembling.
life-example-coral = Slow growth, which freezes behind its edge.
life-example-anneal = Nearly a majority vote, which slowly rounds the patches off.
life-example-brians-brain = Like a neuron, a cell fires, then rests: everything starts to fly.
life-example-star-wars = Four states: fixed fortresses, and ships that race between them.
life-example-rule-30 = A one-row automaton whose history is written downwards: one cell is enough to make disorder.
life-example-sigma = The σ-automaton of Lights Out: the next generation shows the lamps that pressing the live cells would light.
life-example-snowflake = On hexagons, a single cell grows into a six-armed crystal.
life-example-just-friends = Two neighbours give birth to a cell, unless they are side by side.
life-example-antilife = Life in negative: dead cells evolve on a live background.

## Borders

life-border-name-plane = Infinite plane
life-border-name-dead = Dead border
life-border-name-torus = Torus
life-border-name-strip = Strip
life-border-name-tube = Tube
life-border-name-shifted-torus = Shifted torus
life-border-name-klein = Klein bottle
life-border-name-cross-surface = Cross-surface
life-border-name-sphere = Sphere
life-strip-note = The strip is infinite. { $edges ->
    [vertical] To its left and right
   *[horizontal] Above and below it
    }, cells are always dead.
life-tube-note = The strip is infinite, and what leaves { $edges ->
    [vertical] on the right comes back on the left
   *[horizontal] at the bottom comes back at the top
    }.
life-shifted-torus-note = Opposite edges touch. What leaves { $edges ->
    [vertical] on the right comes back on the left, shifted down by { $shift }
   *[horizontal] at the bottom comes back at the top, shifted right by { $shift }
    }.
life-klein-note = Opposite edges touch. What leaves { $edges ->
    [vertical] on the right comes back on the left
   *[horizontal] at the bottom comes back at the top
    } as in a mirror{ $shift ->
    [0] {"."}
   *[other] , shifted by one cell.
    }
life-cross-surface-note = What leaves by one edge comes back by the opposite one, as in a mirror.
life-sphere-note = The top edge touches the left one, and the bottom edge the right one.
life-edges = Edges concerned
life-edges-horizontal = Top and bottom
life-edges-vertical = Left and right
life-shift = Shift
life-klein-shift = Shift by one cell
life-thickness = Width of the strip
life-side = Side
