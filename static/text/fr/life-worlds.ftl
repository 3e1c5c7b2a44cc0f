## A rule in words

life-words-birth = Une cellule naît avec { $condition }.
life-words-no-birth = Une cellule ne naît jamais.
life-words-survival = Elle survit avec { $condition } ; sinon, elle meurt.
life-words-no-survival = Vivante, elle meurt toujours à la génération suivante.
life-words-no-death = Vivante, elle ne meurt jamais.
life-words-neighbours = { $counts } { $last ->
    [one] voisine vivante
   *[other] voisines vivantes
    }
life-words-arranged-neighbours = { $counts } { $last ->
    [one] voisine vivante bien placée
   *[other] voisines vivantes bien placées
    }
life-words-either = { $first }, ou avec { $second }
life-words-list = { $length ->
    [1] { $last }
   *[other] { $others } ou { $last }
    }
life-words-hexagonal = Chaque case a 6 voisines.
life-words-von-neumann = Seules comptent les 4 voisines par un côté.
life-words-dying = Sa case reste alors occupée pendant { $count ->
    [one] une génération
   *[other] { $count } générations
    }, sans compter comme vivante.
life-words-wolfram = Une cellule naît ou non d’après les trois cases au-dessus d’elle, selon la règle { $number } de Wolfram. Elle ne meurt jamais.
life-words-background = { $background ->
    [alive] Le fond est vivant
   *[alternating] Le fond change à chaque génération
    } : la population compte les cases qui en diffèrent.

## Building a rule

life-birth-counts = Voisines vivantes pour naître
life-survival-counts = Voisines vivantes pour survivre
life-counts-partial = Cette règle dépend aussi de la position des voisines. Cocher un nombre ou changer de voisinage retire ces cas particuliers.
life-neighbourhood = Voisinage
life-neighbourhood-name = { $size ->
    [4] 4 voisines (côtés)
    [6] 6 (hexagones)
   *[other] 8 voisines
    }
life-state-count = États

## Named rules

life-open-example = Ouvrir un exemple
life-example-life = La règle de Conway : cinq cellules suffisent pour plus de mille générations d’agitation.
life-example-highlife = Presque le jeu de la vie, mais un petit motif s’y recopie toutes les 12 générations.
life-example-day-and-night = « Jour et nuit » : les cellules mortes suivent la même loi que les vivantes.
life-example-seeds = « Graines » : aucune cellule ne survit, et pourtant presque tout explose.
life-example-life-without-death = « La vie sans la mort » : une tache d’encre qui grandit et lance des échelles.
life-example-maze = « Labyrinthe » : une poignée de cellules construit des couloirs de proche en proche.
life-example-replicator = « Réplicateur » : tout dessin réapparaît en huit exemplaires, ici à la génération 8.
life-example-2x2 = Un motif fait de carrés de 2 × 2 le reste à chaque génération.
life-example-morley = Le hasard s’y calme vite, et laisse des oscillateurs et de lents vaisseaux.
life-example-diamoeba = Des amibes en losange, dont les bords ne cessent de trembler.
life-example-coral = « Corail » : une croissance lente, qui se fige derrière son bord.
life-example-anneal = « Recuit » : un vote à la majorité, presque, qui arrondit peu à peu les taches.
life-example-brians-brain = Comme un neurone, une cellule s’allume, puis se repose : tout se met à voler.
life-example-star-wars = Quatre états : des forteresses fixes, et des vaisseaux qui filent entre elles.
life-example-rule-30 = Un automate sur une seule ligne, dont l’histoire s’écrit vers le bas : une cellule suffit à faire du désordre.
life-example-sigma = L’automate σ de Lights Out : la génération suivante montre les lampes qu’allument des clics sur les cellules vivantes.
life-example-snowflake = « Flocon » : sur des hexagones, une seule cellule donne un cristal à six branches.
life-example-just-friends = Deux voisines font naître une cellule, sauf si elles sont côte à côte.
life-example-antilife = Le jeu de la vie en négatif : des cellules mortes évoluent sur un fond vivant.

## Borders

life-border-name-plane = Plan infini
life-border-name-dead = Bord mort
life-border-name-torus = Tore
life-border-name-strip = Bande
life-border-name-tube = Cylindre
life-border-name-shifted-torus = Tore décalé
life-border-name-klein = Bouteille de Klein
life-border-name-cross-surface = Plan projectif
life-border-name-sphere = Sphère
life-strip-note = La bande est infinie. { $edges ->
    [vertical] À sa gauche et à sa droite
   *[horizontal] Au-dessus et au-dessous
    }, les cellules sont toujours mortes.
life-tube-note = La bande est infinie, et ce qui sort { $edges ->
    [vertical] à droite rentre à gauche
   *[horizontal] en bas rentre en haut
    }.
life-shifted-torus-note = Les bords opposés se touchent. Ce qui sort { $edges ->
    [vertical] à droite rentre à gauche, décalé de { $shift } vers le bas
   *[horizontal] en bas rentre en haut, décalé de { $shift } vers la droite
    }.
life-klein-note = Les bords opposés se touchent. Ce qui sort { $edges ->
    [vertical] à droite rentre à gauche
   *[horizontal] en bas rentre en haut
    } comme dans un miroir{ $shift ->
    [0] {"."}
   *[other] , décalé d’une case.
    }
life-cross-surface-note = Ce qui sort par un bord rentre par le bord opposé, comme dans un miroir.
life-sphere-note = Le bord du haut touche celui de gauche, et le bord du bas celui de droite.
life-edges = Bords concernés
life-edges-horizontal = Haut et bas
life-edges-vertical = Gauche et droite
life-shift = Décalage
life-klein-shift = Décaler d’une case
life-thickness = Largeur de la bande
life-side = Côté
