## The sequence

matrices-views = Partie de la leçon
matrices-sequence = Suite
matrices-linearity = Linéarité
matrices-display = Affichage
matrices-digits = Chiffres
matrices-cells = Cellules
matrices-plain = Grand public
matrices-generation = Génération { $number }
matrices-now = modifiable
matrices-counts = voisines vivantes
matrices-next = génération suivante
matrices-terms = Termes de la suite
matrices-show-term = Afficher le terme A { $index }
matrices-on-plane = Les matrices sont une fenêtre sur le plan infini.
matrices-on-dead-border = Bord mort : au-delà du bord, toute cellule vaut 0.
matrices-on-torus = Tore : les bords opposés se touchent.
matrices-on-shifted-torus = Tore décalé : les bords opposés se touchent, { $edges } avec un décalage de { $shift }.
matrices-on-klein = Bouteille de Klein : les bords opposés se touchent, { $edges } en sens inverse{ $shift ->
    [0] {""}
   *[other] {" "}et avec un décalage de 1
    }.
matrices-on-cross-surface = Plan projectif : les bords opposés se touchent, en sens inverse.
matrices-on-sphere = Sphère : le bord du haut touche celui de gauche, et le bord du bas celui de droite.
matrices-on-tube = Tube infini : { $edges } se touchent.
matrices-on-strip = Bande infinie, dont { $edges } sont fermés.
matrices-horizontal-edges = le haut et le bas
matrices-vertical-edges = le côté gauche et le côté droit
matrices-in-board = Fenêtre sur un plateau de taille { $rows } × { $columns }. { $joins }
matrices-plane = Plan infini.
matrices-world-summary = Règle { $rule }, à { $neighbours } voisines. { $joins }
matrices-outside-alive = Hors de la fenêtre, tout est vivant{ $count ->
    [0] {""}
    [one] , sauf 1 cellule
   *[other] , sauf { $count } cellules
    }.
matrices-outside = { $count ->
    [one] 1 cellule vivante est hors de la fenêtre.
   *[other] { $count } cellules vivantes sont hors de la fenêtre.
    }
matrices-computing = Calcul en cours…
matrices-stopped = Le calcul a été arrêté.
matrices-too-many-edits = Ce grand motif a reçu trop de modifications ici. Ouvrez-le dans le jeu de la vie, qui les enregistrera, puis revenez.
matrices-rule-has-states = La règle { $rule } a plus de deux états : une matrice de 0 et de 1 ne peut pas la représenter. Le plateau du jeu de la vie la fait tourner.
matrices-rule-not-totalistic = La règle { $rule } dépend de la position des voisines, et pas seulement de leur nombre : une somme de voisines ne l’explique pas. Le plateau du jeu de la vie la fait tourner.
matrices-new = Nouvelle matrice
matrices-world = Taille, règle et bord
matrices-to-board = Ouvrir dans le jeu de la vie

## The window

matrices-window = Fenêtre
matrices-window-left = Déplacer la fenêtre vers la gauche
matrices-window-right = Déplacer la fenêtre vers la droite
matrices-window-up = Déplacer la fenêtre vers le haut
matrices-window-down = Déplacer la fenêtre vers le bas
matrices-window-centre = Centrer la fenêtre sur des cellules vivantes
matrices-window-rows = Lignes de la fenêtre
matrices-window-columns = Colonnes de la fenêtre
matrices-window-corner = Coin supérieur gauche de la fenêtre (x ; y)
matrices-window-move = Déplacer
matrices-bad-corner = Le coin s’écrit avec deux entiers, comme 12 ; −5.

## A pupil's answer

matrices-answer = votre réponse
matrices-answer-prompt = À vous d’abord : quelle est la génération suivante ?
matrices-answer-how = Dans « votre réponse », mettez à 1 les cellules qui seront vivantes, puis vérifiez.
matrices-answer-empty = Aucune ne sera vivante
matrices-answer-right = Votre réponse est juste.
matrices-answer-wrong = { $count ->
    [one] 1 coefficient de votre réponse est faux : il est encadré.
   *[other] { $count } coefficients de votre réponse sont faux : ils sont encadrés.
    }

## One entry

matrices-entry = Ligne { $row }, colonne { $column }. Choisissez une autre case dans N.
matrices-neighbours = { $count ->
    [0] aucune voisine vivante
    [one] 1 voisine vivante
   *[other] { $count } voisines vivantes
    }
matrices-why-birth = Cellule morte, { $neighbours } : elle naît.
matrices-why-survival = Cellule vivante, { $neighbours } : elle survit.
matrices-why-loneliness = Cellule vivante, { $neighbours } : elle meurt d’isolement.
matrices-why-overcrowding = Cellule vivante, { $neighbours } : elle meurt de surpopulation.
matrices-why-death = Cellule vivante, { $neighbours } : elle meurt.
matrices-why-stays-dead = Cellule morte, { $neighbours } : elle reste morte.
matrices-edge-of-window = Les voisines hors de la fenêtre comptent aussi.
matrices-edge-of-dead-border = Les voisines hors de la matrice valent { $state }.
matrices-edge-of-torus = Les voisines manquantes sont sur le bord opposé.
matrices-edge-joined = Les voisines manquantes sont sur le bord relié à celui-ci.
matrices-hexagonal = 6 voisines : ni celle du nord-est ni celle du sud-ouest ne comptent.
matrices-von-neumann = 4 voisines : les diagonales ne comptent pas.
matrices-plain-entry = Pourquoi la case encadrée change-t-elle, ou non ? Choisissez-en une autre dans la génération suivante.
matrices-plain-any = quelles que soient ses voisines
matrices-plain-not-equal = tout autre nombre que { $count }
matrices-plain-at-most = au plus { $neighbours }
matrices-plain-at-least = au moins { $neighbours }
matrices-plain-one-of = { $others } ou { $last } voisines vivantes
matrices-rule = Règle { $rule } : le coefficient
matrices-becomes = devient
matrices-if = si
matrices-and = et
matrices-list-separator = {"\u202F;\u00A0"}
matrices-case-birth = naissance
matrices-case-survival = survie
matrices-case-loneliness = isolement
matrices-case-overcrowding = surpopulation
matrices-case-death = mort
matrices-case-stays-dead = reste morte

## Linearity

matrices-law = Règle f
matrices-law-life = Jeu de la vie
matrices-law-parity = B1357/S1357
matrices-law-lights = Lights Out
matrices-law-life-note = Le jeu de la vie n’est pas linéaire : aucune matrice M ne donne la génération suivante par un produit. Un seul contre-exemple suffit à le prouver.
matrices-law-parity-note = Avec B1357/S1357, chaque cellule devient la somme de ses huit voisines modulo 2. Cette règle est linéaire.
matrices-law-lights-note = Ici, f(A) montre les lampes allumées quand on clique sur les cases de A, tout étant éteint : chaque cellule devient la somme d’elle-même et de ses quatre voisines modulo 2.
matrices-linearity-how = Appuyez sur les cases de A et de B pour les modifier. Les sommes se font modulo 2 (1 + 1 = 0), et le bord est mort.
matrices-counter-example = Revenir au contre-exemple
matrices-differ = { $count ->
    [one] 1 coefficient, encadré, diffère
   *[other] { $count } coefficients, encadrés, diffèrent
    } : f n’est pas linéaire.
matrices-agree-by-chance = Il y a égalité pour ces deux matrices, mais pas pour toutes.
matrices-always-agree = Il y a égalité quelles que soient A et B : f est linéaire.
matrices-bridge = Voilà ce qui sépare les deux jeux. Lights Out est linéaire : un système d’équations modulo 2 le résout. Le jeu de la vie ne l’est pas : en général, il faut le faire tourner pour connaître la suite.
matrices-to-algebra = Voir ce système sur la page Algèbre

## Export and import

matrices-export = Exporter
matrices-export-which = Matrice à exporter
matrices-export-format = Format
matrices-python-version = Version du programme
matrices-python-complete = Complet
matrices-python-to-fill-in = À compléter
matrices-python-complete-file = jeu_de_la_vie
matrices-python-to-fill-in-file = jeu_de_la_vie_a_completer
matrices-python-too-large = Le programme demande un motif ou un plateau d’au plus { $max } × { $max }. Voici seulement la matrice affichée.
matrices-import = Importer
matrices-import-text = Matrice de 0 et de 1
matrices-import-note = Une ligne par rangée, un tableau copié d’un tableur, une liste Python ou une matrice LaTeX.
matrices-import-do = Importer la matrice
matrices-too-large = Cette matrice est de taille { $rows } × { $columns } ; cette page va jusqu’à { $max } × { $max }. Collez-la plutôt sur la page Jeu de la vie.
