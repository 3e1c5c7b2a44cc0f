## The drafts

editor-intro = Composez un devoir, donnez son lien ou son code QR à la classe, puis collez les codes que les élèves vous rendent : Lueur les corrige.
editor-teachers-only = Cette page est réservée aux enseignants.
editor-new = Nouveau devoir
editor-open-file = Ouvrir un fichier
editor-unreadable-file = Ce fichier n’a pas pu être lu.
editor-results = Corriger les copies
editor-drafts = Mes devoirs
editor-untitled = Devoir sans titre
editor-step-count = { $count } { $count ->
        [one] étape
       *[other] étapes
    }
editor-delete-draft = Supprimer « { $title } »
editor-draft-deleted = « { $title } » est supprimé.
editor-from-activity = Partir d’une activité
editor-from-chapter = Partir d’un chapitre des niveaux
editor-choose-draft = À quel devoir ajouter cette figure ?
editor-no-figure = Ce lien ne contient pas de figure.
editor-no-such-draft = Ce devoir n’est pas enregistré sur cet appareil. Pour changer d’appareil, enregistrez son fichier.
editor-conflict = Ce devoir a été modifié dans un autre onglet. Vous continuez ici sur une copie : les deux sont dans « Mes devoirs ».
editor-unsaved = Le stockage de l’appareil est plein ou refusé. Enregistrez le fichier pour garder ce devoir.

## An open draft

editor-title = Titre du devoir
editor-preview = Aperçu élève
editor-distribute = Distribuer
editor-distribute-how = Projetez le code QR, ou envoyez le lien. À la fin, chaque élève obtient un code à vous rendre.
editor-pupil-link = Lien des élèves
editor-sheet = Fiche et corrigé
editor-back = Retour au devoir
editor-version = Version { $number }
editor-step = Étape { $number }
editor-add-step = Ajouter une étape
editor-move-up = Monter l’étape
editor-move-down = Descendre l’étape
editor-duplicate = Dupliquer l’étape
editor-delete-step = Supprimer l’étape
editor-summary-problem = ⚠ à revoir
editor-summary-random = au hasard
editor-summary-impossible = impossible
editor-question-count = { $count } { $count ->
        [one] question
       *[other] questions
    }
editor-statement = Consigne
editor-more-texts = Titre, indice et corrigé
editor-step-title = Titre de l’étape
editor-worked = Corrigé rédigé (absent du lien des élèves)
editor-notation = Dans un texte, { "{10.01}" } dessine une matrice, et une ligne vide sépare deux paragraphes.
editor-part = Partie du devoir
editor-digits = Des chiffres à la place des lampes, dans tout le devoir

## Its figure

editor-figure = Figure
editor-kind-grid = Grille
editor-kind-graph = Graphe
editor-kind-life = Jeu de la vie
editor-draw = Appuyez sur les cases pour dessiner.
editor-example = Exemple : chaque élève aura sa figure.
editor-shuffle = Une autre figure
editor-clear = Effacer la figure
editor-random-none = La même pour tous
editor-random-easy = Au hasard pour chacun : facile
editor-random-medium = Au hasard pour chacun : moyenne
editor-random-hard = Au hasard pour chacun : difficile
editor-random-any = Au hasard, peut-être impossible
editor-random-half = Au hasard : une cellule sur deux
editor-figure-options = Taille, règle et autres réglages
editor-draw-graph = Dessiner un graphe
editor-paste = Coller des lignes de chiffres, ou un lien de Lueur
editor-other-pages = Depuis une autre page : « Partager », puis « Ajouter à un devoir ».

## Its questions

editor-question = Question { $number }
editor-add-question = Ajouter une question
editor-remove-question = Supprimer la question { $number }
editor-question-options = Options de la question
editor-label = Texte de la question
editor-prior-word = Cases pressées avant, comme AE (à citer dans la consigne)
editor-model-answer = Réponse attendue, pour votre corrigé
editor-use-step-figure = Prendre la figure de l’étape
editor-argument-cell = Cellule (ligne,colonne)
editor-argument-generation = Génération
editor-argument-matrix = Matrice B, lignes séparées par des points
editor-answer = Réponse :
editor-already-solved = Cette grille est déjà résolue : allumez une lampe.
editor-needs-fixed-figure = Cette question ne convient pas à un tirage au hasard de cette figure.

## The kinds of question, which are also the default instructions

editor-ask-solution = Résolvez cette grille.
editor-ask-shortest-solution = Résolvez avec le moins de clics possible.
editor-ask-solution-vector = Donnez une solution, en clics par case.
editor-ask-quiet-pattern = Trouvez des clics qui ne changent rien.
editor-ask-chase-word = Donnez les clics de la chasse aux lumières.
editor-ask-correction = Que presser en haut avant la chasse ?
editor-ask-lone-lamps = Quelles lampes, allumées seules, peut-on éteindre ?
editor-ask-board = Écrivez la matrice de la grille.
editor-ask-chased-board = Écrivez la grille après la chasse.
editor-ask-last-row = Écrivez la dernière ligne après la chasse.
editor-ask-unrolled = Écrivez la grille en un seul vecteur.
editor-ask-sum-table = Écrivez la table d’addition des états.
editor-ask-product-table = Écrivez la table de multiplication des états.
editor-ask-is-solved = La grille est-elle résolue ?
editor-ask-is-solvable = Cette grille a-t-elle une solution ?
editor-ask-is-always-solvable = Toute grille de cette forme a-t-elle une solution ?
editor-ask-solution-count = Combien y a-t-il de solutions ?
editor-ask-fewest-presses = Combien de clics faut-il au minimum ?
editor-ask-rank = Quel est le rang de la matrice du jeu ?
editor-ask-solvable-count = Combien de grilles ont une solution ?
editor-ask-one-in = Une grille sur combien a une solution ?
editor-ask-ending-count = Sur combien de grilles une chasse peut-elle finir ?
editor-ask-neighbours = Combien la cellule { $of } a-t-elle de voisines vivantes ?
editor-ask-neighbour-counts = Écrivez la matrice des nombres de voisines.
editor-ask-generation = Calculez la génération { $of }.
editor-ask-population = Combien de cellules vivent à la génération { $of } ?
editor-ask-period = Quelle est la période de ce motif ?
editor-ask-shift = De combien de cases avance-t-il par période ?
editor-ask-is-stable = Ce motif est-il stable ?
editor-ask-is-additive = A-t-on f(A + B) = f(A) + f(B), avec B = { $of } ?
editor-ask-written = Réponse rédigée, que vous corrigez
