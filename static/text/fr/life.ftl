## The board

life-board = Grille du jeu de la vie. Les flèches déplacent le curseur, Espace change la cellule, Maj et les flèches sélectionnent.
life-cursor-alive = x = { $x }, y = { $y } : cellule vivante
life-cursor-dead = x = { $x }, y = { $y } : cellule morte
life-generation = Génération
life-population = Population
life-next = Génération suivante
life-previous = Génération précédente
life-rewind = Revenir au départ
life-go-to = Aller à la génération
life-go = OK
life-running-to = Calcul de la génération { $target }…
life-speed-rate = { $rate } gén./s
life-speed-stride = bonds de { $length }
life-speed-doubling = bonds doublés
life-clear = Effacer
life-graph = Population
life-graph-highest = max. relevé : { $highest }
life-graph-summary = Population des générations { $first } à { $last }. Maximum relevé : { $highest }.
life-share-start = Position de départ
life-share-now = Génération affichée

## Tools

life-tools = Outils
life-draw = Dessiner
life-erase = Gommer
life-pan = Déplacer la vue
life-select = Sélectionner
life-zoom-in = Zoom avant
life-zoom-out = Zoom arrière
life-fit = Voir tout le motif
life-follow = Suivre le motif
life-select-all = Tout sélectionner
life-select-hint = Tracez un rectangle.
life-selected = Sélection : { $rows } × { $columns }
life-cut = Couper
life-paste = Coller
life-delete = Vider la sélection
life-rotate = Tourner d’un quart de tour
life-flip-left-right = Retourner de gauche à droite
life-flip-up-down = Retourner de haut en bas
life-deselect = Abandonner
life-place-hint = Choisissez sur la grille où poser le motif.
life-open-held = Ouvrir seul
life-open-held-with-rule = Ouvrir seul, en { $rule }
life-new-start = La génération { $generation } devient le départ. « Annuler » ramène l’ancien.
life-copied-here = Copié pour cette page seulement : le presse-papiers est refusé.
life-paste-denied = Le navigateur refuse l’accès au presse-papiers. Collez avec Ctrl+V.

## Library and description

life-library = Bibliothèque
life-library-note = Choisissez un motif, puis sa place sur la grille. Le bouton à sa droite l’ouvre seul, sur une grille vide.
life-open-alone = Ouvrir seul : { $name }
life-about = À propos du motif

## Random fill, rule and border

life-random = Remplissage aléatoire
life-density = Densité : { $percent } %
life-fill = Remplir au hasard
life-fill-note = Remplit la sélection ; à défaut, la grille bornée ou la partie visible du plan.
life-world = Règle et bord ({ $rule })
life-rule-named = Règles connues
life-rule-other = Autre règle
life-rule-written = Règle
life-rule-apply = Appliquer
life-rule-note = Après B, les nombres de voisines qui font naître une cellule ; après S, ceux qui la font survivre.
life-border = Bord
life-plane-note = La grille continue sans fin dans toutes les directions.
life-dead-border-note = Au-delà du bord, les cellules sont toujours mortes.
life-torus-note = Les bords opposés se touchent : ce qui sort à droite rentre à gauche.
life-rows = Lignes
life-columns = Colonnes
life-cropped = Des cellules dépassaient du bord et ont été retirées. « Annuler » les fait revenir.

## Files and links

life-files = Fichiers
life-open = Ouvrir un fichier
life-open-note = RLE, .cells, Life 1.05 et 1.06, macrocell, MCell. Vous pouvez aussi déposer un fichier sur la page, ou y coller un motif.
life-opening = Ouverture du fichier…
life-save = Enregistre la génération affichée.
life-save-rle = RLE
life-save-plaintext = Texte
life-save-macrocell = Macrocell
life-save-png = PNG
life-file-unreadable = Le navigateur n’a pas pu lire ce fichier.
life-not-stored = Ce motif est trop grand pour un lien, et le navigateur refuse de le garder. Enregistrez-le dans un fichier avant de quitter la page.
life-link-unreadable = Ce lien est illisible. { $cause }
life-link-coordinate = « { $key } » doit être un entier compris entre −2⁶⁰ et 2⁶⁰.
life-link-size = La taille s’écrit comme 6x8, avec des côtés de 1 à { $max }.
life-link-not-stored = Ce grand motif n’est pas, ou plus, gardé dans ce navigateur. Ouvrez plutôt son fichier.
life-link-edits = Sa liste de modifications (« edits ») est abîmée.
life-link-stopped = L’ouverture de ce lien a été arrêtée.
life-recovered-earlier = Le calcul s’est interrompu avant que la dernière modification soit gardée. Le motif précédent est rétabli.
life-recovered = Le calcul s’était interrompu. Le motif et sa génération sont rétablis.

## Stored patterns

life-stored = Motifs gardés
life-stored-note = Les motifs trop grands pour un lien sont gardés dans ce navigateur, jusqu’à ce que vous les supprimiez.
life-stored-none = Aucun motif n’est gardé.
life-stored-unavailable = Le navigateur refuse l’accès aux motifs gardés.
life-stored-unnamed = Motif sans nom
life-stored-details = { $date } · { $kilobytes } ko
life-stored-current = Sur la grille
life-stored-open = Ouvrir
life-stored-delete = Supprimer : { $name }
life-stored-delete-others = Supprimer tous les autres
life-stored-delete-all = Tout supprimer
life-stored-question = { $count ->
    [one] Supprimer ce motif ? Les liens et les favoris qui y mènent ne l’ouvriront plus.
   *[other] Supprimer ces { $count } motifs ? Les liens et les favoris qui y mènent ne les ouvriront plus.
    }
life-stored-confirm = Supprimer
life-stored-cancel = Garder

## A pupil's guess

life-guess = À vous d’abord : que devient ce motif ?
life-guess-kind = Nature
life-guess-choose = Choisir…
life-kind-still-life = Structure stable
life-kind-oscillator = Oscillateur
life-kind-spaceship = Vaisseau
life-kind-dies = Il meurt
life-kind-unknown = Il ne se répète pas
life-guess-period = Période
life-guess-check = Vérifier
life-guess-needs-kind = Choisissez d’abord la nature du motif.
life-guess-needs-period = La période est un entier, supérieur ou égal à 1.
life-guess-right = Votre réponse est juste.
life-guess-wrong-kind = Ce n’est pas la nature que vous avez proposée.
life-guess-wrong-period = La nature est juste, mais pas la période.

## Identifying

identity-identify = Identifier
identity-searching = Recherche d’une répétition…
identity-dies = { $from ->
    [0] La grille est vide.
   *[other] Le motif meurt à la génération { $from }.
    }
identity-still-life = { $from ->
    [0] C’est une structure stable.
   *[other] Le motif devient une structure stable à la génération { $from }.
    }
identity-oscillator = { $from ->
    [0] C’est un oscillateur de période { $period }.
   *[other] Le motif devient un oscillateur de période { $period } à la génération { $from }.
    }
identity-spaceship = { $from ->
    [0] C’est un vaisseau de période { $period }.
   *[other] Le motif devient un vaisseau de période { $period } à la génération { $from }.
    }
identity-unknown = { $horizon ->
    [0] La recherche s’est arrêtée trop tôt pour conclure.
   *[other] Pris dans son ensemble, le motif ne se répète pas au cours des { $horizon } premières générations.
    }
identity-from = pour tout t ≥ { $from }
identity-translation = T est la translation de vecteur ({ $dx } ; { $dy }), l’axe des y étant dirigé vers le bas. Vitesse : { $speed }, où c vaut une case par génération.
identity-overlay = Le vaisseau et sa position une période plus tard, avec la flèche de la translation T.
