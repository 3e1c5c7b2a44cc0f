## Pages and top bar

page-play = Jouer
page-chase = Chasse
page-algebra = Algèbre
page-life = Jeu de la vie
page-matrices = Matrices
page-activities = Activités
page-worksheet = Fiches
page-large = Grandes grilles
page-guide = Guide de l’enseignant
page-levels = Niveaux
page-explore = Explorer
page-soups = Explorer
page-graph = Graphes
page-editor = Devoirs
page-results = Copies
page-assignment = Devoir
page-daily = Défi du jour
tab-life = Plateau
section-lights = Lights Out
section-life = Jeu de la vie
section-classroom = En classe
pages = Pages
menu = Menu
projector = Plein écran
projector-leave = Quitter le plein écran
theme-light = Thème clair
theme-dark = Thème sombre
other-language = English
other-language-code = EN
other-language-label = { other-language-code }, { other-language }
no-such-page = Ce lien mène à la page « { $page } », qui n’existe pas.
loading = Chargement…
back-to-page = Retour : { $page }
retry = Réessayer
worker-load-failed = Le module de calcul n’a pas pu être téléchargé. Vérifiez la connexion, puis réessayez.
worker-crashed = Le calcul s’est interrompu. Votre travail est conservé.
single-file-failed = Le fichier n’a pas pu être téléchargé. Il faut être en ligne pour l’enregistrer.
new-board = Nouvelle grille

## Help

help = Aide et raccourcis
help-lights = Touchez une lampe : elle change d’état, et ses voisines aussi. Le but est de tout éteindre, en aussi peu de clics que possible. Pour apprendre pas à pas, commencez par les Niveaux.
help-life = Dessinez des cellules, puis lancez la lecture. À chaque génération, une cellule naît si elle a trois voisines, et survit si elle en a deux ou trois. Sur le plateau, deux doigts déplacent et agrandissent la vue.
help-classroom = Dans une activité, lisez la consigne, répondez en jouant sur la grille ou en écrivant, puis vérifiez. Les fiches s’impriment en plusieurs versions, avec leurs corrigés.
help-grid = Dans une grille, les flèches déplacent le curseur et Espace agit sur la case.
single-file = Lueur en un seul fichier, pour clé USB
key-space = Espace
key-enter = Entrée
key-shift = Maj
key-home = Début
key-end = Fin
key-pageup = Page préc.
key-pagedown = Page suiv.
key-delete = Suppr
key-escape = Échap

## Sharing

share = Partager
share-what = Position à partager
share-link = Lien
share-pupil = Lien élève : sans solutions ni indices
share-frame = Code à insérer dans Moodle ou un ENT
share-image = Enregistrer l’image
share-step = Étape affichée
share-unsolvable = Attention : cette grille n’a pas de solution.
share-local = Ce lien ouvre un fichier de cet ordinateur : il ne marchera pas ailleurs. Pour des liens à partager, utilisez le site de Lueur, ou le fichier enregistré depuis son aide.
share-file = Enregistrer le fichier
share-too-large = Ce motif est trop grand pour tenir dans un lien. Partagez plutôt son fichier.
qr-code = Code QR du lien
qr-too-long = Ce lien compte { $length } caractères : c’est trop pour un code QR. Partagez le lien lui-même.

## Common controls

close = Fermer
copy = Copier
copied = Copié.
copy-by-hand = Le presse-papiers est refusé ici. Le texte est sélectionné : copiez-le avec Ctrl+C.
undo = Annuler
redo = Rétablir
stop = Arrêter
play = Lecture
pause = Pause
play-pause = Lecture ou pause
step-first = Première étape
step-previous = Étape précédente
step-next = Étape suivante
step-last = Dernière étape
step-bar = Avancement
step-of = étape { $step } sur { $last }
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-fastest = Très rapide
editor-share = Pour les élèves, utilisez « Distribuer ». À un collègue, envoyez le fichier du devoir.
editor-add-figure = Ajouter à un devoir
