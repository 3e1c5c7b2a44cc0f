## Activity files, links and codes

activity-live-background = Avec la règle { $rule }, une infinité de cellules sont vivantes. Pour une étape, choisissez d’abord un plateau fini, comme le tore.
activity-not-binary = Une matrice du jeu de la vie ne contient que des 0 et des 1.
activity-no-figure = Il manque la figure.
activity-figure-too-large = Une grille a au plus { $cells } cases, et une matrice { $side } lignes et { $side } colonnes.
activity-random-too-large = Une grille tirée au hasard a au plus { $max } cases.
activity-unproved-optimum = Cette grille a trop de solutions pour que son minimum soit prouvé ici.
activity-no-cycle = Ce motif disparaît, ou ne se répète pas en { $max } générations.
activity-generation-range = La génération va de 1 à { $max }.
activity-step-count = Un devoir compte de 1 à { $max } étapes.
activity-question-count = Une étape compte au plus { $max } questions.
activity-text-too-long = Un texte compte au plus { $max } caractères.
activity-invalid-step = Étape { $number } : { $cause }
activity-file-too-large = Un fichier d’activité pèse au plus { $max } Mo.
activity-file-syntax = Ce fichier d’activité est illisible à la ligne { $line }.
activity-invalid-file = Ce fichier ne décrit pas une activité ({ $reason }).
answer-is-solvable = Cette grille a une solution.
assignment-damaged = Le lien de ce devoir est incomplet ou abîmé. Copiez-le de nouveau, en entier.
assignment-unknown-version = Il faut une version plus récente de Lueur pour lire ceci.
assignment-too-large = Les textes sont trop longs : { $max } ko au plus en tout.
submission-damaged = Ce code est incomplet ou abîmé.

## Doing an assignment

activity-not-stored = Cet appareil n’enregistre pas vos réponses : rendez-les avant de fermer la page.
answer-recorded = Réponse gardée. Elle n’est pas corrigée automatiquement.
answer-format-word =
    { $played ->
        [1] Jouez sur la grille, ou tapez
       *[0] Tapez
    } les cases à la suite, comme { $example }.
answer-format-impossible = S’il n’y a pas de solution, tapez « impossible ».
answer-format-board = Dessinez sur la petite grille, ou tapez ses chiffres dans le cadre voisin, ligne par ligne.
answer-format-matrix = Tapez une ligne de chiffres par ligne de la matrice.
answer-format-vector = Un vecteur s’écrit comme 1 0 1.
hand-in = Rendre mon travail
hand-in-name = Nom
hand-in-needs-name = Écrivez d’abord votre nom ({ $max } caractères au plus).
hand-in-instructions = Dernière étape : envoyez ce code ou son fichier à votre professeur, ou montrez-lui le code QR.
hand-in-blank = Questions sans réponse : { $count }.
hand-in-code = Code à envoyer
hand-in-save = Enregistrer le fichier
hand-in-print-blocked = L’impression est bloquée ici. Enregistrez le fichier.
hand-in-qr-too-long = Ce travail est trop long pour un code QR.
hand-in-next-pupil = Élève suivant
hand-in-unsent = Ce travail n’a pas été rendu.
hand-in-erase = L’effacer
hand-in-keep = Le garder
moodle-export = Exporter pour Moodle
moodle-export-failed = L’export a échoué. Rechargez la page en étant connecté.
moodle-report-failed = La plateforme n’a pas enregistré votre travail.
