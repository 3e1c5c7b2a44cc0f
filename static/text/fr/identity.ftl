identity-out-of-memory = La mémoire a manqué avant la fin de la recherche : on ne sait pas si ce motif se répète.
identity-out-of-space = Le motif est parti trop loin avant la fin de la recherche : on ne sait pas s’il se répète.
identity-progress = Génération { $generation }
identity-selection = { $generation ->
    [0] Il s’agit de la sélection, prise seule.
   *[other] Il s’agit de la sélection, prise seule. Les générations sont comptées à partir de la génération { $generation } du plateau.
    }
identity-settles = { $from ->
    [0] Le motif est formé de { $count } objets indépendants.
   *[other] Le motif se stabilise à la génération { $from }.
    }
identity-proved = Démontré :
identity-settles-proof = chaque objet se répète, et aucun ne viendra en perturber un autre.
identity-gun = C’est un canon de période { $period }. Il émet { $count } { $count ->
    [one] objet
   *[other] objets
    } par période.
identity-puffer = C’est un puffeur de période { $period }. Il laisse derrière lui { $count } { $count ->
    [one] objet
   *[other] objets
    } par période.
identity-sources = Le motif contient plusieurs canons ou puffeurs. Ensemble, ils produisent { $count } objets toutes les { $period } générations.
identity-puffer-motion = Déplacement par période : ({ $dx } ; { $dy }), à la vitesse { $speed }.
identity-observed = Observé, non démontré :
identity-growth-observation = cette croissance se poursuit jusqu’à la génération { $generation }.
identity-guess-imprecise = Votre réponse est juste, mais on peut être plus précis.
life-kind-settles = Il se stabilise en plusieurs objets
life-kind-gun = Canon
life-kind-puffer = Puffeur
census-left = { $count ->
    [one] { $count } objet
   *[other] { $count } objets
    }
census-emitted = À chaque période
census-observed = Objets reconnus à la génération { $generation }
census-unidentified = { $count ->
    [one] À la génération { $generation }, une case n’appartient à aucun objet reconnu.
   *[other] À la génération { $generation }, { $count } cases n’appartiennent à aucun objet reconnu.
    }
census-hint = Choisissez une ligne pour voir ces objets sur le plateau.
census-heat = La chaleur est le nombre moyen de cases qui changent d’état par génération.
census-omitted = { $count ->
    [one] Un autre objet, plus rare, n’est pas affiché.
   *[other] { $count } autres objets, plus rares, ne sont pas affichés.
    }
object-still-life = Structure stable
object-oscillator = Oscillateur
object-spaceship = Vaisseau
object-period = période { $period }
object-speed = vitesse { $speed }
object-size = cadre { $width }×{ $height }
object-population = population { $min }
object-population-range = population de { $min } à { $max }
object-heat = chaleur { $heat }
apgcode-prefix = Cet apgcode ne décrit pas de cases : seuls ceux qui commencent par xs, xp ou xq, suivi d’un nombre, peuvent être ouverts.
apgcode-truncated = Cet apgcode est incomplet. Celui du glisseur, par exemple, est xq4_153.
apgcode-character = Un apgcode ne peut pas contenir « { $character } ».
apgcode-population = Cet apgcode annonce une population de { $expected }, mais en décrit une de { $actual }. A-t-il été copié en entier ?
apgcode-state = Cet apgcode utilise plus d’états que sa règle. Faites-le suivre de la bonne règle, par exemple /B2/S/C3.
