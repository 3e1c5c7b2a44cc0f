soups-title = What do soups leave?
soups-introduction = A soup is a square filled at random. Each runs on the plane until it settles.
soups-recover = Back to the default soups
soups-side = Side
soups-density = Density (%)
soups-count = Number of soups
soups-out-of-range = { $setting }: a whole number from 1 to { $max } is needed.
soups-needs-plane = Soups run on the plane: write the rule without a border, that is without “:” and what follows.
soups-rule = Rule
soups-rule-other = Other rule
soups-rule-written = Type a rule
soups-rule-apply = Apply
soups-new-seed = New draw
soups-progress = Soups: { $done } of { $count }
soups-status-running = Computing…
soups-status-complete = Finished
soups-status-stopped = Stopped
soups-restart = Run again
soups-open-longest = Open the longest-lived soup
soups-lifetimes = Lifetimes
soups-lifetime-summary = Median: { $median } · Mean: { $mean } · Longest: { $max }
soups-axis = Generation at which the soup settles
soups-bin = From { $min } to { $max }: { $count }
soups-none-settled = No soup has settled.
soups-growing = { $count ->
    [one] One soup becomes a gun or a puffer (observed); its objects are not counted.
   *[other] { $count } soups become a gun or a puffer (observed); their objects are not counted.
    }
soups-unresolved = { $count ->
    [one] One soup was given up: it grows too large, or does not settle in time.
   *[other] { $count } soups were given up: they grow too large, or do not settle in time.
    }
soups-open-example = See an example
soups-open-object = Open a soup that leaves { $apgcode }
soups-object = Object
soups-object-count = Count
soups-frequency = Frequency
soups-example = Example
soups-exports = Export
soups-export-objects = Objects (CSV)
soups-export-lifetimes = Lifetimes (CSV)
soups-file-objects = lueur-soups-objects
soups-file-lifetimes = lueur-soups-lifetimes
soups-column-french = French name
soups-column-english = English name
soups-column-period = Period
soups-column-min = Least lifetime
soups-column-max = Greatest lifetime
soups-other-objects = Other objects
soups-percent = { $number }%
