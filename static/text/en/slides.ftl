slides = Export for slides
slides-tabs = Kind of export
slides-tab-animation = Animation
slides-tab-strip = Strip
slides-tab-population = Population
slides-from-generation = From generation { $generation }.
slides-from-selection = The selection alone, from generation { $generation }.
slides-generation-count = Generations (at most { $max })
slides-progress = Preparing the export
slides-stopped = Export stopped.
slides-resume = Resume

slides-loop = Loop over one period ({ $period })
slides-follow = Follow the ship, in a loop (period { $period })
slides-frame-rate = Animation speed
slides-frame-rate-value = { $count ->
    [one] { $count } generation a second
   *[other] { $count } generations a second
}
slides-dark = Dark background
slides-animation-preview = Preview of the animation
slides-animation-size = { $count ->
    [one] { $count } frame, { $kilobytes } kB
   *[other] { $count } frames, { $kilobytes } kB
}
slides-save-gif = Save the GIF

slides-strip-preview = Preview of the strip
slides-save-png = PNG strip
slides-save-latex = LaTeX strip
slides-translation = T: translation by { $displacement }. The dots mark generation { $generation }.
slides-columns-and-rows = { $columns } and { $rows }
slides-columns = { $count } { $count ->
    [one] column
   *[other] columns
} to the { $sign ->
    [negative] left
   *[positive] right
}
slides-rows = { $count } { $count ->
    [one] row
   *[other] rows
} { $sign ->
    [negative] up
   *[positive] down
}

slides-source = Generations to export
slides-source-graph = The points of the graph
slides-source-next = The generations to come
slides-row-count = { $count } rows
slides-save-csv = Save the CSV

slides-too-many-cells = This pattern has more than { $max } cells. Select a part of it to export.
slides-file-too-large = The GIF exceeds { $max } MB at frame { $count }. Ask for fewer generations.
slides-strip-too-large = The strip would span { $height } rows and { $width } columns for each generation, and is limited to { $max } × { $max }. Ask for fewer generations, or select a part of the pattern.
