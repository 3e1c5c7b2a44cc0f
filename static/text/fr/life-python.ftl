## The comments and the output of the Python program of the Matrices page

life-python-rule = Les nombres de voisines vivantes pour naître, puis pour survivre.
life-python-neighbours = Les décalages (ligne, colonne) d’une cellule à ses voisines.
life-python-start = La génération 0 : 1 pour une cellule vivante, 0 pour une morte.
life-python-cell-dead = La cellule ligne i, colonne j. Hors de la matrice, tout est mort.
life-python-cell-background = La cellule ligne i, colonne j. Hors de la matrice, tout est comme son coin.
life-python-cell-tube = La cellule ligne i, colonne j. Les deux bords du tube se touchent.
life-python-cell-torus = La cellule ligne i, colonne j. Les bords opposés se touchent.
life-python-cell-shifted = La cellule ligne i, colonne j. Les bords opposés se touchent, avec un décalage.
life-python-cell-twisted = La cellule ligne i, colonne j. Passer un bord retourné inverse l’autre indice.
life-python-cell-sphere = La cellule ligne i, colonne j. Passer un seul bord échange ligne et colonne.
life-python-count = Renvoie le nombre de voisines vivantes de la cellule ligne i, colonne j.
life-python-next = Renvoie la génération suivante dans une nouvelle matrice, sans modifier A.
life-python-enlarge = La grille est infinie : on ajoute des 0 dès qu’une cellule vivante touche le bord.
life-python-enlarge-background = La grille est infinie, et son fond peut être vivant : on ajoute une marge de fond.
life-python-shape = La forme du motif, qui reste la même s’il se déplace.
life-python-period = Renvoie l’écart entre les deux premières générations égales, de 0 à limit, ou None.
life-python-period-of-shape = Renvoie l’écart entre les deux premières générations de même forme, de 0 à limit, ou None.
life-python-fill-in = À compléter
life-python-asserts = Ces tests passent lorsque les trois fonctions sont justes.
life-python-loop = Les premières générations, puis la période.
life-python-print-generation = Génération
life-python-print-period = Période :
life-python-print-no-period = Aucune répétition jusqu’à la génération
