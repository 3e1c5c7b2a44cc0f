mode = Mode
mode-method = Méthode
mode-by-hand = À la main
mode-discovery = Découverte
stride = Avancer
stride-cell = Case par case
stride-row = Ligne par ligne
look = Affichage
button = bouton { $cell }
chase-algorithm = Algorithme
chase-table = Table
chase-matrices = Matrices
sequence-too-large = Les matrices s’affichent jusqu’à { $limit }×{ $limit }.
chase-useless = La chasse n’aide pas ici. Chaque clic revient sur des lampes déjà traitées : on ne peut donc pas les éteindre l’une après l’autre, et il resterait presque toute la grille.
chase-to-algebra = Résoudre dans Algèbre

## The pseudo-code and the phases

code-loop =
    { $plain ->
        [1] Chasse : pour chaque case sous la première ligne,
       *[0] Chasse : pour chaque lampe, dans l’ordre de lecture,
    }
code-press =
    { $plain ->
        [1] si la lampe au-dessus est allumée, presser la case ;
       *[0] s’il faut la changer, presser une case qui ne touche pas aux précédentes ;
    }
code-skip =
    { $plain ->
        [1] sinon, ne pas la presser.
       *[0] sinon, ne rien presser.
    }
phase-first = Première chasse
phase-chase = Chasse
phase-read =
    { $classic ->
        [1] Lecture de la dernière ligne
       *[0] Lecture du reste
    }
phase-look-up = Recherche dans la table
phase-correct =
    { $classic ->
        [1] Clics dans la ligne du haut
       *[0] Clics de correction
    }
phase-by-hand = À la main
phase-second = Seconde chasse
phase-simplify = Simplification

## The steps

chase-start = Avancez d’une étape pour commencer la chasse, ou pressez une case pour essayer vous-même.
chase-start-by-hand = Pressez les cases de votre choix. À tout moment, avancez d’une étape pour chasser les lumières.
chase-start-pupil = Appliquez l’algorithme en pressant les cases vous-même.
chase-start-discovery = Tout est éteint. Pressez une ou plusieurs cases encadrées de vert, puis avancez pour chasser les lumières.
chase-visit-above =
    { $times ->
        [0] La lampe { $lamp }, au-dessus de { $cell }, est éteinte : on ne presse pas { $cell }.
       *[other] La lampe { $lamp }, au-dessus de { $cell }, était allumée : on presse { $cell }, ce qui l’éteint.
    }
chase-visit =
    { $times ->
        [0] La lampe { $lamp } est éteinte : on ne presse pas { $cell }.
       *[other] La lampe { $lamp } était allumée : on presse { $cell }, qui l’éteint sans toucher aux précédentes.
    }
chase-visit-value =
    { $times ->
        [0] La lampe { $lamp } vaut déjà { $goal } : on ne presse pas { $cell }.
       *[other] La lampe { $lamp } valait { $state } : on presse { $cell } { $times } fois pour l’amener à { $goal }.
    }
chase-row =
    { $count ->
        [0] La ligne { $row } ne demande aucun clic.
       *[other] Pour régler la ligne { $row }, on presse { $word }.
    }
chase-read =
    { $classic ->
        [1] Tout est éteint, sauf dans la dernière ligne, qui se lit { $residue }.
       *[0] Restent les lampes encadrées, qu’aucun clic ne règle seul. Leur écart à l’objectif se lit { $residue }.
    }
chase-try =
    Il reste { $residue }. Essayez une correction{ $classic ->
        [1] { " " }dans la ligne du haut
       *[0] { "" }
    }, puis avancez pour chasser à nouveau.
chase-nothing-left = Il ne reste rien : aucune correction n’est nécessaire.
chase-found = Pour { $residue }, la table indique de presser { $word }.
chase-not-found =
    { $residue } n’est pas dans la table : cette grille n’a pas de solution. En effet, une fois choisis les clics { $classic ->
        [1] de la ligne du haut
       *[0] de correction
    }, la chasse impose tous les autres ; et la table couvre tous les choix.
chase-correct = On presse { $word }, comme l’indique la table.
chase-pressed = Vous avez pressé { $word }.
chase-cancel = Presser { $cell } { $states } fois revient à ne rien faire, et l’ordre ne compte pas : on barre ces clics.
chase-cancel-all = Presser une case { $states } fois revient à ne rien faire, et l’ordre ne compte pas : on barre ces clics.
chase-conclude = La grille est résolue en { $presses }.
chase-lesson = Il reste { $left } : donc { $word } corrige { $residue }. Pressez une case verte pour un nouvel essai.
chase-quiet = Il ne reste rien : ces clics ne corrigent rien. Pressez une case verte pour un nouvel essai.

## The correction table

table-residue =
    { $classic ->
        [1] Dernière ligne
       *[0] Reste
    }
table-presses = Cases à presser
table-empty = La table est vide : si la chasse laisse quelque chose, la grille n’a pas de solution.
table-whole = La table couvre { $size } cas, en comptant celui où tout est éteint.
table-restore = Rétablir la table
table-forget = Vider la table
table-generated = La table compte { $size } entrées. Toutes s’obtiennent en additionnant { $count } lignes, dont { $shown } figurent ici.
table-unproved = Il y a trop de corrections pour prouver que celles-ci sont les plus courtes.
table-discovered =
    { $count ->
        [0] Aucune correction trouvée pour l’instant.
        [one] Une correction trouvée.
       *[other] { $count } corrections trouvées.
    }
gif-chase = Enregistrer la chasse en GIF
