solution = Solution
reset = Réinitialiser
restart = Recommencer
hint = Indice
forward = Clic suivant de la solution affichée
draw-graph = Dessiner un graphe
light-all = Tout allumer
options = Réglages
task-off = Éteignez toutes les lampes.
task-goal = Reproduisez l’objectif.
win = Bravo !
score-optimum = minimum : { $count }
score-perfect = ★ C’est le minimum !
score-exploring = Pressez une case pour voir son effet.
hint-optimal =
    { $located ->
        [1] Pressez la case encadrée, en { $cell }.
       *[0] Pressez la case encadrée.
    }
hint-best-found = { hint-optimal } Elle est dans la meilleure solution trouvée.
task-with-par =
    { $goal ->
        [1] Reproduisez l’objectif en { $presses }.
       *[0] Éteignez tout en { $presses }.
    }
rule-states =
    { $states ->
        [3] Chaque lampe passe d’éteinte à rouge, à verte, puis s’éteint.
       *[other] Chaque lampe passe de 0 à { $highest }, puis revient à 0.
    }
rule-wrap = Les bords opposés sont reliés.
rule-lit-only = On ne presse que des lampes allumées.
rule-toggle = On presse une lampe allumée, puis une éteinte, à tour de rôle.
press-lit = Pressez une lampe allumée.
press-unlit = Pressez une lampe éteinte.
difficulty = Difficulté
game-mode = Mode de jeu
game-mode-free = Libre
game-mode-lit-only = Lampes allumées seulement
game-mode-toggle = Allumée, puis éteinte
mode-ignored = Cette page ignore le mode « { $mode } » : toute case peut y être pressée.
error-mode = Le mode « { $found } » n’existe pas : écrivez lit-only ou toggle.
word-illegal-press = Le clic nº { $number } ({ $cell }) n’est pas permis dans ce mode. Le mot n’a pas été joué.
verdict-no-legal-order = Dans ce mode, aucune suite de clics permis ne résout la grille.
verdict-unknown = Résultat inconnu : la recherche n’a trouvé ni solution dans ce mode, ni preuve qu’il n’y en a pas.
share-start = Grille de départ
share-current = Grille actuelle

draw = Difficulté des nouvelles versions
draw-solvable = Au hasard, avec une solution
draw-any = Au hasard, peut-être impossible
wrap = Relier les bords opposés (tore)
invent = Inventer une règle
invent-how = La case encadrée est celle que l’on presse. Allumez celles qui doivent changer.
word-title = Jouer un mot
word-field = Mot, par exemple GIA
word-play = Jouer le mot
paste-title = Coller une grille
paste-field = Lignes de chiffres, liste Python ou matrice LaTeX
paste-load = Charger la grille

edit = Modifier
edit-done = Terminer
layer-lamps = Lampes
layer-holes = Trous
layer-goal = Objectif
edit-solvable = Cette grille a une solution.
edit-unsolvable = Cette grille n’a pas de solution.
edit-lamps = Un clic change une seule lampe.
edit-holes = Un clic retire une case, ou la remet.
edit-goal = Dessinez la grille à atteindre.
gif-solution = Enregistrer la solution en GIF
gif-impossible = Il n’y a pas de solution à animer : c’est démontré.
gif-not-found = La recherche n’a pas trouvé de solution à animer.
