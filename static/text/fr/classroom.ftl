## Activities

activity-facts = { $level } · environ { $minutes } min
activity-progress = Étapes faites : { $done } sur { $total }
activity-clear = Effacer la progression
activity-cleared = Progression effacée.
activity-back = ‹ { $title }
activity-step = Étape
activity-complete = ✓ Activité terminée !
activity-worked = Corrigé
activity-open = Ouvrir dans { $page }
activity-matrix = Matrice
activity-next-generation = Génération suivante
activity-generation =
    Génération { $number }{ $outside ->
        [0] { "" }
       *[other] { " " }({ $outside } hors du cadre)
    }
activity-wrong-figure = Cette question ne convient pas à la figure de l’étape.
yes = Oui
no = Non
answer = Réponse
answer-drawn = Dessin de la réponse
answer-check = Vérifier
answer-empty = Donnez d’abord une réponse.
answer-not-a-number = Écrivez un nombre entier.
answer-overflow = Ce nombre est trop grand.
answer-false-equality = Cette égalité est fausse : { $left } ≠ { $right }.
answer-length = Il faut { $expected } chiffres ; il y en a { $found }.
answer-shape = Il faut { $rows } lignes de { $columns } chiffres.
answer-right = Exact !
answer-wrong = Ce n’est pas ça.
answer-too-small = Trop petit.
answer-too-large = Trop grand.
answer-wrong-digit = La première erreur est au chiffre n° { $number }.
answer-wrong-entry = La première erreur est ligne { $row }, colonne { $column }.
answer-wrong-predecessor = Dans votre matrice, la cellule ligne { $row }, colonne { $column } a { $count ->
        [one] { $count } voisine vivante
       *[other] { $count } voisines vivantes
    } : elle vaudrait ensuite { $state }, contrairement à la figure.
answer-wrong-cell =
    Revoyez la ligne { $row }, colonne { $column } : cette cellule était { $alive ->
        [0] morte
       *[1] vivante
    }, avec { $count } { $count ->
        [one] voisine vivante
       *[other] voisines vivantes
    }.
answer-not-solved =
    Regardez où cela mène : { $count } { $goal ->
        [0] { $count ->
            [one] lampe reste allumée
           *[other] lampes restent allumées
        }
       *[1] { $count ->
            [one] case diffère
           *[other] cases diffèrent
        } de la grille à atteindre
    }.
answer-not-shortest = Ce mot convient, mais on peut faire moins de { $count } clics.
answer-not-quiet = Regardez où cela mène : la grille a changé.
answer-cancels = Ces clics s’annulent deux à deux : cherchez sans répéter de case.
answer-not-the-chase = Regardez où cela mène : ce ne sont pas les clics de l’algorithme.
answer-not-top-row = Une correction ne presse que des cases de la ligne du haut.
answer-not-corrected = Regardez : après ces clics et une chasse, il reste des lampes allumées.
answer-lamp-unsolvable = La lampe { $cell }, allumée seule, ne peut pas être éteinte.
answer-lamps-missing = C’est juste, mais il en manque { $count }.
answer-not-least = Le motif revient bien, mais il était déjà revenu avant.
answer-not-back = Regardez : à la génération { $count }, le motif n’est pas revenu à sa forme de départ.

## Worksheets: settings

worksheet-print = Imprimer
worksheet-reseed = Nouveau tirage
worksheet-title = Titre
worksheet-kinds = Exercices
worksheet-classic = Classique
worksheet-difficulty = Difficulté
worksheet-versions = Versions
worksheet-qr = Un code QR par exercice
worksheet-unsupported-kind = « { $kind } » ne se pose pas sur cette grille.
worksheet-no-kind = Cochez au moins un exercice.
worksheet-invalid-value = Le réglage « { $key } » ne peut pas valoir « { $found } ».
worksheet-size-range = Sur une fiche, une grille va de { $min }×{ $min } à { $max }×{ $max }.
worksheet-versions-range = Il y a de 1 à { $max } versions.
worksheet-title-too-long = Un titre compte au plus { $max } caractères.
worksheet-duplex = Impression recto verso
worksheet-fixed-size = Cette variante se joue en 3×3.
worksheet-duplicates = Ce tirage a des doublons : { $count } { $count ->
        [one] fiche différente
       *[other] fiches différentes
    } pour { $total } versions.
worksheet-replace-duplicates = Remplacer les doublons
worksheet-exhausted = Ces réglages ne donnent que { $count } { $count ->
        [one] fiche
       *[other] fiches différentes
    } : les versions suivantes sont des doublons. Ajoutez un exercice, ou agrandissez la grille.
worksheet-print-blocked = Le navigateur n’a pas lancé l’impression. Ouvrez la fiche dans un nouvel onglet pour l’imprimer.
worksheet-open-tab = Ouvrir dans un nouvel onglet
worksheet-address = Adresse de la fiche
kind-solve = Résoudre une grille
kind-gaps = Compléter une suite
kind-chase = Chasser les lumières
kind-solvable = Possible ou impossible ?
kind-system = Écrire le système
kind-generations = Calculer des générations
kind-classify = Reconnaître un motif

## Worksheets: on paper

sheet-title = Jeux de lumières
sheet-name = Nom :
sheet-version = Version { $version } (tirage { $seed })
sheet-key = Corrigé – { $title }
sheet-exercise = Exercice { $number }. { $kind }
sheet-scratch = Brouillon
sheet-blank = Grille à remplir
sheet-wrap = Les bords opposés sont reliés.
sheet-states = Changer, c’est ajouter 1 modulo { $states }.
sheet-pairs = Une case se note (ligne,colonne) : la première est { $first }.
sheet-solve = Un 0 est une lampe éteinte. Quelles cases faut-il presser pour tout éteindre ?
sheet-gaps = Chaque flèche est un clic. Retrouvez les grilles et les cases qui manquent.
sheet-chase = Parcourez les cases à partir de la deuxième ligne, et pressez chacune jusqu’à ce que la lampe située au-dessus soit éteinte. Écrivez les cases pressées et la grille obtenue.
sheet-chase-pairs = Dans cet ordre, éteignez chaque lampe en pressant, s’il le faut, la case indiquée : { $pairs }. Écrivez les cases pressées et la grille obtenue.
sheet-solvable =
    Peut-on éteindre la grille L ? Donnez une solution, ou prouvez qu’il n’y en a pas. On pourra observer l’effet d’un clic sur { $states ->
        [2] le nombre de lampes allumées parmi les cases marquées d’un 1 dans P.
       *[other] la somme des états des cases, chacun multiplié par son poids dans P.
    }
sheet-system = On lit les cases ligne par ligne, et x compte les clics sur chacune. Écrivez le système Ax = b, modulo { $states }, dont les solutions éteignent cette grille.
sheet-life = Dans le jeu de la vie, une cellule vaut 1 à la génération suivante si elle a 3 voisines vivantes sur 8, ou si elle vaut 1 et en a 2 ; sinon elle vaut 0.
sheet-generations =
    Hors de la grille, tout reste mort. Calculez la matrice N₀ des nombres de voisines, puis { $count ->
        [1] la génération suivante.
       *[other] les { $count } générations suivantes.
    }
sheet-classify = La grille est infinie. Ce motif est-il, ou devient-il, une structure stable, un oscillateur ou un vaisseau ? Ou bien disparaît-il ? Précisez la période éventuelle.
key-optimal = Une solution optimale : { $word } ({ $presses }).
key-solution = Une solution : { $word } ({ $presses }).
key-chase = On presse { $word }, et l’on obtient :
key-dies = Le motif disparaît à la génération { $from }.
key-still-life =
    { $from ->
        [0] C’est une structure stable.
       *[other] Le motif devient une structure stable à la génération { $from }.
    }
key-oscillator =
    { $from ->
        [0] C’est un oscillateur de période { $period }.
       *[other] Le motif devient un oscillateur de période { $period } à la génération { $from }.
    }
key-spaceship =
    C’est un vaisseau de période { $period }, qui se déplace d’une case vers { $rightwards ->
        [1] la droite
       *[0] la gauche
    } et d’une vers le { $downwards ->
        [1] bas
       *[0] haut
    }.
