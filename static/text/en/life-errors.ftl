## Rules, borders and generations

life-rule-larger-than-life = The rule “{ $rule }” is of the Larger than Life family, which looks further than the eight neighbours. Lueur does not run it.
life-rule-table = Lueur knows no rule named “{ $rule }”, and does not read rule tables. A rule is written like B3/S23.
life-rule-unsupported-b0 = Under “{ $rule }”, a cell is born with no neighbour (B0). That is possible neither with more than two states nor in a rule of Wolfram’s.
life-rule-state-count = The rule “{ $rule }” must have from 2 to { $max } states.
life-rule-unknown = Lueur does not know the rule “{ $rule }”. A rule is written like B3/S23, with digits from 0 to 8 (to 6 with H, to 4 with V).
life-topology = Lueur does not know the border “{ $suffix }”. A border is written like T30,20 (torus), P30,20 (dead border), K30*,20 (Klein bottle), C30,20 (cross-surface) or S30 (sphere).
life-bad-size = Each side must be from 1 to { $max } cells long.
life-generation-unreadable = A generation is a whole number, such as 1,000,000, 1e6 or 2^20.
life-generation-too-large = The last generation that can be reached is 2⁶⁰.
life-out-of-memory = The memory limit is reached. The pattern on show is kept.
life-out-of-space = The pattern reaches too far: a cell would be more than 2⁶¹ cells from the origin.

## Files

life-file-empty = There is no pattern in there.
life-file-too-large = This file is larger than { $megabytes } MB.
life-file-too-large-unpacked = Once unpacked, this file is larger than { $megabytes } MB.
life-file-too-many-cells = This pattern lists too many live cells: the limit is { $max }.
life-file-bad-gzip = This compressed file is cut short or damaged.
life-file-other-format = This is a { $format } file. Lueur opens RLE, plaintext (.cells), Life 1.05 and 1.06, macrocell and MCell.
life-file-not-a-pattern = Line { $line } does not look like a pattern. Lueur opens RLE, plaintext (.cells), Life 1.05 and 1.06, macrocell and MCell.
life-file-damaged = This pattern is damaged at line { $line }.
life-file-number-too-large = A number on line { $line } is too large: coordinates go up to 2⁶⁰.
life-larger-than-board = This pattern is larger than the bounded board that its rule names.
life-too-large-for = This pattern is too large for the .{ $extension } format. Save it as macrocell.
life-too-large-to-save = This pattern is too large to save: its file would be larger than { $megabytes } MB.
life-plaintext-needs-default-world = Plaintext records neither the rule nor the border. Save this pattern as RLE.
life-file-truncated = This file is cut short: it ends before the pattern does.
life-file-description-too-long = The comments of this file are larger than { $megabytes } MB.
life-file-matrix-or-coordinates = { $cause } If these are coordinates, add the line “#Life 1.06” at the top.
