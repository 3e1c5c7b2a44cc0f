tab-clicks = Clics
tab-sum = Somme
tab-system = Système
tab-elimination = Élimination
tab-consequences = Conséquences
tab-report = Rapport
tab-export = Export
algebra-edit = Touchez une lampe pour modifier la grille de départ.
algebra-trial = Essayez : la grille de départ ne change pas.
algebra-outputs = Documents
algebra-change = Autre variante

clicks-arithmetic =
    { $states ->
        [2] Une lampe vaut 0 ou 1. On calcule modulo 2 : changer deux fois, c’est ne rien changer.
       *[other] Une lampe a { $states } états, et l’on calcule modulo { $states }.
    }
clicks-matrices =
    La matrice d’un clic porte un 1 sur chaque lampe qu’il change. { $graph ->
        [0] Ses indices sont la ligne et la colonne de la case pressée.
       *[1] Sur un graphe, elle a un coefficient par sommet, et son indice est le sommet pressé.
    }
clicks-choose = Choisissez une case pour voir son clic.
sum-how =
    Presser une case, c’est ajouter la matrice de son clic à la grille L. Il faut atteindre { $goal ->
        [0] la matrice nulle O.
       *[1] l’objectif G.
    }
sum-press = Pressez une case pour ajouter son clic.

system-how =
    { $graph ->
        [0] On déroule chaque matrice, ligne après ligne, en une colonne.
       *[1] Chaque sommet donne une équation.
    } Les clics deviennent les colonnes de A ; x compte les clics sur chaque case{ $goal ->
        [1] , et doit mener de L à l’objectif G.
       *[0] { $states ->
            [2] { "." }
           *[other] , et doit ajouter −L pour tout ramener à 0.
        }
    }
system-point = Pointez une colonne pour voir son clic, une ligne pour voir sa lampe.
system-column = La colonne { $number } est le clic sur { $cell }.
system-row = La ligne { $number } est l’équation de la lampe { $cell }.
system-choose = Choisissez une case pour voir sa ligne et sa colonne.
matrix-picture = Image de la matrice augmentée, à raison d’un point pour { $scale }×{ $scale } coefficients

elimination-method-automatic = Pas à pas
elimination-method-manual = À la main
elimination-start = Voici la matrice augmentée du système. La méthode de Gauss-Jordan la simplifie sans changer ses solutions.
elimination-ring = Modulo { $states }, on n’est pas dans un corps : 2 × { $other } = 0, donc 2 n’a pas d’inverse. Seul un coefficient inversible peut servir de pivot, et la méthode peut rester inachevée.
elimination-swap = Un échange amène un pivot en place dans la colonne { $column }.
elimination-scale = On multiplie par l’inverse du pivot de la colonne { $column }, pour qu’il vaille 1.
elimination-combine = Aucun coefficient de la colonne { $column } n’est inversible, mais cette somme en donne un.
elimination-below = On annule un coefficient sous le pivot de la colonne { $column }.
elimination-above = On annule un coefficient au-dessus du pivot de la colonne { $column }.
elimination-contradiction = C’est ce que dit la ligne { $row }. C’est impossible : la grille n’a pas de solution.
elimination-stuck = Il reste des lignes sans coefficient inversible, ce qui n’arrive jamais dans un corps. On ne peut pas diviser : il faut raisonner sur les restes. L’onglet Conséquences donne la réponse.
elimination-solved =
    { $count ->
        [0] La dernière colonne donne l’unique solution : x = ({ $values }), soit { $presses }.
        [one] L’inconnue { $free } est libre, avec { $states } valeurs possibles. Si elle vaut 0, on lit x = ({ $values }), soit { $presses }.
       *[other] Les inconnues { $free } sont libres, avec { $states } valeurs chacune. Si elles valent 0, on lit x = ({ $values }), soit { $presses }.
    }

manual-start = Réduisez la matrice. Touchez la ligne à modifier, puis celle à lui ajouter.
manual-choose-source =
    { $swap ->
        [0] Choisissez la ligne à lui ajouter.
       *[1] Choisissez la ligne avec laquelle l’échanger.
    }
manual-same-row = Il faut deux lignes différentes.
manual-ready = Appliquez cette opération, ou choisissez-en une autre.
manual-applied = Opération { $count } effectuée. Choisissez la suivante.
manual-limit = La limite de { $limit } opérations est atteinte. Annulez, ou recommencez.
manual-too-large = À la main, on réduit un système d’au plus { $limit } équations, et celui-ci en a { $count }. Choisissez une variante plus petite, ou suivez l’élimination pas à pas.
manual-operation = Opération
manual-kind-add = Ajouter
manual-kind-swap = Échanger
manual-kind-scale = Multiplier
manual-target = Ligne modifiée
manual-source = Autre ligne
manual-factor = Facteur
manual-apply = Appliquer

part-rank = Rang
part-quiet = Motifs neutres
part-solutions = Solutions
part-all-lit = Tout allumé
rank-unknowns = Inconnues
rank = Rang
nullity = Dimension du noyau
rank-fraction = Grilles résolubles
rank-all = toutes
rank-question = Toute grille a-t-elle une solution ?
rank-yes = Oui, et une seule.
rank-no = Non : seulement une grille sur { $count }.
rank-count = Il y a { $all } grilles. Le nombre de celles qui ont une solution est { $solvable } = { $digits }.
rank-ring = Modulo { $states }, on n’est pas dans un corps : il n’y a ni rang ni dimension, mais on peut toujours compter.
quiet-none = Seul le motif vide ne change rien : aucune grille n’a deux solutions.
quiet-how = Un motif neutre est un ensemble de clics qui ne change rien. Il y en a { $count }, en comptant le motif vide. Choisissez-en un pour l’ajouter à la solution.
quiet-generators =
    { $count ->
        [one] Tous sont des multiples d’un motif de base, dessiné ici.
       *[other] Tous sont des sommes de { $count } motifs de base, dont { $shown } { $shown ->
            [one] est dessiné
           *[other] sont dessinés
        } ici.
    }
quiet-add = Ajouter le motif neutre { $number }
quiet-length = La solution affichée compte { $presses }.
quiet-no-solution = Il n’y a pas de solution à laquelle les ajouter.
solutions-unique = C’est la seule solution.
solutions-count = Il y a { $count } solutions, autant que de motifs neutres.
all-lit-summary =
    { $solvable ->
        [0] impossible
       *[1] résoluble
    }
all-lit-how =
    { $states ->
        [2] Toutes les lampes sont allumées. Peut-on les éteindre ?
       *[other] Toutes les lampes sont dans l’état 1. Peut-on les éteindre ?
    }

report-print = Imprimer
report-print-blocked = Le navigateur n’a pas lancé l’impression. Ouvrez cette page dans un nouvel onglet pour l’imprimer.
report-save = Enregistrer en LaTeX
report-title = Lights Out : étude d’une variante
report-name = Nom :
report-grid =
    On joue sur une grille { $rows }×{ $columns } de { $cells } { $cells ->
        [one] case
       *[other] cases
    }.
report-graph =
    On joue sur un graphe à { $vertices } { $vertices ->
        [one] sommet
       *[other] sommets
    } et { $edges } { $edges ->
        [one] arête
       *[other] arêtes
    }, dont chaque sommet est une case.
report-states =
    { $states ->
        [2] Chaque lampe est éteinte (0) ou allumée (1).
       *[other] Chaque lampe a { $states } états, de 0 (éteinte) à { $highest } ; la changer, c’est lui ajouter 1 modulo { $states }.
    }
report-click-legend = Ci-dessous, la case pressée a un bord épais, et celles qui changent sont en gris.
report-no-edges = Les arêtes sont trop nombreuses pour être dessinées.
report-click = Clic sur { $cell }
report-matrix = Matrice
report-system =
    On numérote les cases { $graph ->
        [0] ligne par ligne
       *[1] dans l’ordre des sommets
    }. La colonne k de la matrice A, de taille { $size }×{ $size }, porte un 1 sur chaque lampe que change le clic k. Éteindre une grille L, c’est résoudre Ax = −L modulo { $states }, où x compte les clics sur chaque case.
report-sparsity = Sur ce dessin de A, chaque point noir est un 1.
report-matrix-too-large = Cette matrice est trop grande pour une page.
report-rank = La matrice A est de rang { $rank }.
report-nullity = D’après le théorème du rang, son noyau est de dimension { $size } − { $rank } = { $nullity }.
report-quiet-definition = Un motif neutre est un ensemble de clics qui ne change rien : une solution de Ax = 0.
report-quiet-count = Il y en a { $count }, en comptant le motif vide.
report-press-legend =
    { $states ->
        [2] Les cases à presser sont en gris.
       *[other] Chaque chiffre est le nombre de clics sur sa case.
    }
report-solvable-count = Deux choix de clics ont le même effet si, et seulement si, ils diffèrent d’un motif neutre. Le nombre de grilles résolubles est donc celui de toutes les grilles, { $all }, divisé par celui des motifs neutres, { $quiet } : il vaut { $solvable }.
report-sum =
    Vérification, où L est la grille allumée, O la grille éteinte, et chaque C la matrice d’un clic, repéré par { $graph ->
        [0] sa ligne et sa colonne
       *[1] son sommet
    } :
report-witness =
    { $states ->
        [2] Les cases marquées
       *[other] Le poids de chaque case marquée
    }
report-elimination = On réduit la matrice augmentée de la grille tout allumée par la méthode de Gauss-Jordan. Chaque matrice résulte des opérations écrites à sa gauche.
report-contradiction = La ligne { $row } se lit 0 = { $value } : le système n’a pas de solution.
report-stuck = Il reste des lignes sans coefficient inversible : la méthode s’arrête ici, sans conclure.
report-solved =
    { $free ->
        [0] La dernière colonne donne l’unique solution : x = ({ $values }).
        [one] Une inconnue est libre. Si elle vaut 0, on lit la solution x = ({ $values }).
       *[other] { $free } inconnues sont libres. Si elles valent 0, on lit la solution x = ({ $values }).
    }

export-board = La grille, puis celle qu’il faut atteindre.
export-clicks = La matrice de chaque clic.
export-flatten = Chaque matrice, lue ligne par ligne et sans les trous, devient un vecteur.
export-blank = À vous : écrivez le nombre de clics sur chaque case.
export-check = Vérification : on ajoute à L les matrices de ces clics.
export-too-long = Ce texte est trop long pour être affiché. Enregistrez le fichier.
export-matrix = Le système A x = b : la colonne k de A est le clic sur la case k.
export-solve = Le nombre de clics sur chaque case, ou None s’il n’y a pas de solution.
export-too-large = Le système est trop grand pour une page.

## Large boards

large-size = Un côté va de 1 à { $limit } : « { $found } » ne convient pas.
large-all-lit = Tout allumé
large-random = Au hasard
large-picture = Une solution : les cases à presser sont en jaune
large-hidden = Ce lien ne montre pas les solutions.
large-unproved = Une solution, peut-être pas la plus courte : { $presses }
large-nullity =
    { $nullity ->
        [0] Noyau de dimension 0 : toute grille de cette taille a une solution, et une seule.
       *[other] Noyau de dimension { $nullity } : une grille de cette taille sur { $count } a une solution.
    }
zoom-in = Agrandir
zoom-out = Réduire
map = Les tailles de 1×1 à 100×100. En jaune, celles qui ont des grilles impossibles. Choisissez-en une sur la carte.
map-size = { $rows }×{ $columns } : noyau de dimension { $nullity }
