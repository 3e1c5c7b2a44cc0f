## Rules and families

graph-rule-with-self = A press changes the vertex and its neighbours, those joined to it by an edge.
graph-rule-without-self = A press changes the neighbours of the vertex, those joined to it by an edge, but not the vertex itself.
graph-family-path = Path
graph-family-cycle = Cycle
graph-family-star = Star
graph-family-complete = Complete graph
graph-family-random-tree = Random tree
graph-family-triangular-tiling = Triangular tiling
graph-family-klein-bottle = Klein bottle
graph-family-petersen = Petersen graph
graph-family-tetrahedron = Tetrahedron
graph-family-cube = Cube
graph-family-octahedron = Octahedron
graph-family-dodecahedron = Dodecahedron
graph-family-icosahedron = Icosahedron
graph-family-cube-toy = Lights Out Cube (toy)
graph-family-orbix = Orbix (toy)

## Boards

graph-chase-useless = The chase does not apply to this graph. It switches vertices off in the order of their names, without touching earlier ones; here it would leave too many out.
graph-vertex = Vertex
graph-neighbours =
    { $count ->
        [one] neighbour: { $list }
       *[other] neighbours: { $list }
    }
graph-neighbour-count =
    { $count ->
        [0] no neighbour
       *[other] { $count } neighbours
    }

## Errors

graph-error-empty = This graph has no vertex.
graph-error-too-many = A graph has at most { $limit } vertices.
graph-error-loop = An edge joins vertex “{ $name }” to itself: loops are not allowed.
graph-error-edge = “{ $found }” is not an edge. Edges are written 1-2.2-3, and vertices count from 1.
graph-error-positions = The setting “xy” must give two whole numbers for each vertex, as in 0,0.100,50.
graph-error-board-length = There must be one digit for each vertex, { $count } in all, and no hole.
graph-error-self = The setting “self” is 1 or 0, not “{ $found }”.
graph-error-grid-setting = Rows, columns, holes, rule and joined edges apply to a grid, not to a graph.
graph-error-self-without-graph = The setting “self” only applies to a graph.
graph-error-directed = This rule cannot be drawn as a graph: one cell can change another that does not change it.
graph-word-no-such-vertex = This word cannot be read from “{ $found }” on. Write the names or the numbers of the vertices, with spaces between them.

## The editor

graph-canvas = Drawing of the graph
graph-summary =
    { $vertices ->
        [one] { $vertices } vertex
       *[other] { $vertices } vertices
    }, { $edges ->
        [one] { $edges } edge
       *[other] { $edges } edges
    }.
graph-help = Press the background to add a vertex, and two vertices to join them. Drag a vertex to move it.
graph-help-empty = Press the background to place a first vertex.
graph-help-selected = Vertex { $name } is selected: press another to add or remove their edge.
graph-help-keys = Arrows: go to another vertex. Enter: select, then join. Shift + arrows: move. Delete: remove. A: add.
graph-add-vertex = Add a vertex
graph-delete-vertex = Delete the vertex
graph-deselect = Deselect the vertex
graph-lay-out = Lay out
graph-clear = Clear
graph-preset = Preset
graph-custom = Custom
graph-size = Size
graph-another-tree = Another tree
graph-changes-self = The pressed vertex changes too
graph-all-lit = Light all and solve
graph-sutner = Sutner’s theorem: on any graph, if every lamp is lit, they can all be switched off. Try to catch it out!
graph-sutner-not-applicable = Sutner’s theorem needs two states, and the pressed vertex to change too. Here a solution is no longer guaranteed.
graph-grid-not-opened = The board could not be turned into a graph. { $reason }

## Pasted text

graph-paste = Paste…
graph-paste-title = Paste a graph
graph-paste-field = Edge list or adjacency matrix
graph-paste-examples = For example “A-B, B-C”, “(1,2), (2,3)”, one edge “1 2” on each line, or what networkx and Sage print.
graph-paste-load = Load the graph
graph-pasted = The graph is loaded.
graph-pasted-renamed = The vertices are renamed in order: { $list }.
graph-text-too-long = This text is too long: it has more than { $limit } bytes.
graph-text-no-edge = This text has no edge. Write “A-B, B-C”, for example.
graph-text-line = Line { $line } (“{ $excerpt }”) cannot be read. An edge is two vertices and no weight: “1 2”, “A-B” or “(1,2)”.
graph-text-not-square = An adjacency matrix is square; this one is { $rows }×{ $columns }.
graph-text-not-symmetric = An adjacency matrix is symmetric; here entries ({ $row }, { $column }) and ({ $column }, { $row }) differ.
