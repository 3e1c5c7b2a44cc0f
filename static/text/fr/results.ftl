## Collecting codes

results-intro = Chaque élève obtient un code avec « Rendre mon travail ». Collez ces codes, déposez leurs fichiers, ou scannez leurs codes QR avec votre téléphone : Lueur corrige, et rien ne quitte cet appareil.
results-codes = Codes des élèves
results-placeholder = Collez ici des messages entiers, ou déposez des fichiers.
results-input-hidden = Le texte collé reviendra ici quand vous afficherez les noms.
results-add = Ajouter
results-open-files = Ouvrir des fichiers
results-reading = Correction en cours…
results-added =
    { $count ->
        [0] Aucune copie ajoutée.
        [one] 1 copie ajoutée.
       *[other] { $count } copies ajoutées.
    }
results-repeats = Codes déjà reçus : { $count }.
results-conflicts = Corrections différentes des vôtres, qui sont gardées : { $count }.
results-foreign = { $names } : autre devoir. Voir le tableau « { $title } ».
results-foreign-assignment = « { $title } » n’est pas le devoir du tableau affiché : il a le sien.
results-line = ligne { $number }
results-context = après « { $words } »
results-problem = { $location } : { $cause }
results-more-problems = Autres erreurs : { $count }.
results-no-code = Aucun code trouvé. Un code commence par LUEUR1-.
results-too-large = Un texte ou un fichier compte au plus { $size } Mo et { $count } codes.
results-damaged-table = La première ligne de ce tableau est abîmée.
results-unsaved = Le stockage de l’appareil est plein ou refusé. Enregistrez le tableau dans un fichier avant de fermer la page.
results-unknown-assignment = Devoir inconnu
results-needs-assignment = Cet appareil ne connaît pas ce devoir. Pour corriger { $count ->
        [one] la copie gardée
       *[other] les { $count } copies gardées
    }, collez ci-dessus le lien donné aux élèves, ou ouvrez le fichier du devoir.

## The class table

results-table = Tableau
results-entry-count = { $count } { $count ->
        [one] copie
       *[other] copies
    }
results-empty = Ce devoir n’a pas encore de copie.
results-hide-names = Masquer les noms
results-alias = Élève { $number }
results-homonym = (copie { $number })
results-score = Score
results-out-of = Sur
results-success = Réussite
results-percentage = { $rate } %
results-outcome-right = Juste
results-outcome-wrong = Faux
results-outcome-blank = Sans réponse
results-outcome-ungraded = À corriger
results-cell-hint = Choisissez une case pour revoir la réponse.
results-expected = Une réponse juste : { $answer }
results-goal = Objectif
results-previous-entry = Copie précédente
results-next-entry = Copie suivante
results-previous-question = Question précédente
results-next-question = Question suivante
results-written = Réponses rédigées
results-question = Question
results-to-grade = { $question } ({ $count } à corriger)
results-export = Exporter en CSV
results-save = Enregistrer le tableau
results-delete-table = Supprimer le tableau
results-delete-entry = Supprimer la copie
results-confirm-table = { $table } : ce tableau et vos corrections seront effacés de cet appareil.
results-confirm-entry = Cette copie sera effacée du tableau, avec toutes ses réponses.
results-delete = Supprimer
results-keep = Garder
