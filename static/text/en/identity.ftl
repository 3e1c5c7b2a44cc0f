identity-out-of-memory = Memory ran out before the search ended, so it is not known whether this pattern repeats.
identity-out-of-space = The pattern moved too far before the search ended, so it is not known whether it repeats.
identity-progress = Generation { $generation }
identity-selection = { $generation ->
    [0] This is the selection, taken alone.
   *[other] This is the selection, taken alone. Generations count from generation { $generation } of the board.
    }
identity-settles = { $from ->
    [0] The pattern consists of { $count } independent objects.
   *[other] The pattern settles at generation { $from }.
    }
identity-proved = Proved:
identity-settles-proof = each object repeats, and none will ever disturb another.
identity-gun = It is a gun of period { $period }. It emits { $count } { $count ->
    [one] object
   *[other] objects
    } in each period.
identity-puffer = It is a puffer of period { $period }. It leaves { $count } { $count ->
    [one] object
   *[other] objects
    } behind in each period.
identity-sources = The pattern holds several guns or puffers. Together they produce { $count } objects every { $period } generations.
identity-puffer-motion = Displacement in one period: ({ $dx }, { $dy }), at speed { $speed }.
identity-observed = Observed, not proved:
identity-growth-observation = this growth continues up to generation { $generation }.
identity-guess-imprecise = Your answer is right, but it could be more precise.
life-kind-settles = It settles into several objects
life-kind-gun = Gun
life-kind-puffer = Puffer
census-left = { $count ->
    [one] { $count } object
   *[other] { $count } objects
    }
census-emitted = In each period
census-observed = Objects recognised at generation { $generation }
census-unidentified = { $count ->
    [one] At generation { $generation }, one cell is in no recognised object.
   *[other] At generation { $generation }, { $count } cells are in no recognised object.
    }
census-hint = Choose a row to see those objects on the board.
census-heat = Heat is the mean number of cells that change state in a generation.
census-omitted = { $count ->
    [one] One rarer object is not shown.
   *[other] { $count } rarer objects are not shown.
    }
object-still-life = Still life
object-oscillator = Oscillator
object-spaceship = Spaceship
object-period = period { $period }
object-speed = speed { $speed }
object-size = box { $width }×{ $height }
object-population = population { $min }
object-population-range = population { $min } to { $max }
object-heat = heat { $heat }
apgcode-prefix = This apgcode does not describe cells: only those that start with xs, xp or xq and a number can be opened.
apgcode-truncated = This apgcode is incomplete. The glider’s, for example, is xq4_153.
apgcode-character = An apgcode cannot contain “{ $character }”.
apgcode-population = This apgcode announces a population of { $expected }, but describes one of { $actual }. Was it copied whole?
apgcode-state = This apgcode uses more states than its rule has. Follow it with the right rule, such as /B2/S/C3.
