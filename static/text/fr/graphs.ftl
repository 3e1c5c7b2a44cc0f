## Rules and families

graph-rule-with-self = Un clic change le sommet et ses voisins, ceux qu’une arête relie à lui.
graph-rule-without-self = Un clic change les voisins du sommet, ceux qu’une arête relie à lui, mais pas le sommet lui-même.
graph-family-path = Chemin
graph-family-cycle = Cycle
graph-family-star = Étoile
graph-family-complete = Graphe complet
graph-family-random-tree = Arbre aléatoire
graph-family-triangular-tiling = Pavage triangulaire
graph-family-klein-bottle = Bouteille de Klein
graph-family-petersen = Graphe de Petersen
graph-family-tetrahedron = Tétraèdre
graph-family-cube = Cube
graph-family-octahedron = Octaèdre
graph-family-dodecahedron = Dodécaèdre
graph-family-icosahedron = Icosaèdre
graph-family-cube-toy = Lights Out Cube (jouet)
graph-family-orbix = Orbix (jouet)

## Boards

graph-chase-useless = La chasse ne s’applique pas à ce graphe. Elle éteint les sommets dans l’ordre de leurs noms, sans toucher aux précédents ; ici, elle en laisserait trop de côté.
graph-vertex = Sommet
graph-neighbours =
    { $count ->
        [one] voisin : { $list }
       *[other] voisins : { $list }
    }
graph-neighbour-count =
    { $count ->
        [0] sans voisin
       *[other] { $count } voisins
    }

## Errors

graph-error-empty = Ce graphe n’a aucun sommet.
graph-error-too-many = Un graphe compte au plus { $limit } sommets.
graph-error-loop = Une arête relie le sommet « { $name } » à lui-même : les boucles ne sont pas permises.
graph-error-edge = « { $found } » n’est pas une arête. Les arêtes s’écrivent 1-2.2-3, et les sommets sont numérotés à partir de 1.
graph-error-positions = Le réglage « xy » doit donner deux entiers positifs par sommet, comme dans 0,0.100,50.
graph-error-board-length = Il faut un chiffre par sommet, soit { $count } en tout, sans trou.
graph-error-self = Le réglage « self » vaut 1 ou 0, et non « { $found } ».
graph-error-grid-setting = Lignes, colonnes, trous, règle et bords reliés ne valent que pour une grille, pas pour un graphe.
graph-error-self-without-graph = Le réglage « self » ne vaut que pour un graphe.
graph-error-directed = Cette règle ne se dessine pas comme un graphe : une case peut en changer une autre sans que l’inverse soit vrai.
graph-word-no-such-vertex = Ce mot est illisible à partir de « { $found } ». Écrivez les noms ou les numéros des sommets, séparés par des espaces.

## The editor

graph-canvas = Dessin du graphe
graph-summary =
    { $vertices ->
        [one] { $vertices } sommet
       *[other] { $vertices } sommets
    }, { $edges ->
        [one] { $edges } arête
       *[other] { $edges } arêtes
    }.
graph-help = Appuyez sur le fond pour ajouter un sommet, sur deux sommets pour les relier. Faites glisser pour déplacer.
graph-help-empty = Appuyez sur le fond pour poser un premier sommet.
graph-help-selected = Sommet { $name } choisi : appuyez sur un autre pour ajouter ou retirer leur arête.
graph-help-keys = Flèches : changer de sommet. Entrée : choisir, puis relier. Maj + flèches : déplacer. Suppr : supprimer. A : ajouter.
graph-add-vertex = Ajouter un sommet
graph-delete-vertex = Supprimer le sommet
graph-deselect = Désélectionner le sommet
graph-lay-out = Disposer
graph-clear = Effacer
graph-preset = Modèle
graph-custom = Personnalisé
graph-size = Taille
graph-another-tree = Un autre arbre
graph-changes-self = Le sommet pressé change aussi
graph-all-lit = Tout allumer et résoudre
graph-sutner = Théorème de Sutner : quel que soit le graphe, si tout est allumé, on peut tout éteindre. Essayez de le mettre en défaut !
graph-sutner-not-applicable = Le théorème de Sutner suppose deux états, et que le sommet pressé change aussi. Ici, une solution n’est plus garantie.
graph-grid-not-opened = La grille n’a pas pu être convertie en graphe. { $reason }

## Pasted text

graph-paste = Coller…
graph-paste-title = Coller un graphe
graph-paste-field = Liste d’arêtes ou matrice d’adjacence
graph-paste-examples = Par exemple « A-B, B-C », « (1,2), (2,3) », une arête « 1 2 » par ligne, ou ce qu’affichent networkx et Sage.
graph-paste-load = Charger le graphe
graph-pasted = Le graphe est chargé.
graph-pasted-renamed = Les sommets sont renommés dans l’ordre : { $list }.
graph-text-too-long = Ce texte est trop long : il dépasse { $limit } octets.
graph-text-no-edge = Ce texte ne contient aucune arête. Écrivez par exemple « A-B, B-C ».
graph-text-line = La ligne { $line } (« { $excerpt } ») est illisible. Une arête est faite de deux sommets, sans poids : « 1 2 », « A-B » ou « (1,2) ».
graph-text-not-square = Une matrice d’adjacence est carrée ; celle-ci fait { $rows }×{ $columns }.
graph-text-not-symmetric = Une matrice d’adjacence est symétrique ; ici les coefficients ({ $row }, { $column }) et ({ $column }, { $row }) diffèrent.
