## Colours and scale

life-display = Couleurs et arrêt
life-colours = Couleurs
life-colouring-plain = Une seule couleur
life-colouring-fate = Naissances et morts à venir
life-colouring-age = Âge des cellules
life-colouring-trails = Traînées
life-colours-zoom-in = Agrandissez la vue pour voir les couleurs.
life-colours-too-large = Ce motif a trop de cellules pour être coloré.
life-legend = Légende
life-legend-survives = va survivre
life-legend-dies = va mourir
life-legend-born = va naître
life-legend-newborn = âge : 1 génération
life-legend-range = { $from } à { $to }
life-legend-older = plus de { $age }
life-legend-alive = vivante
life-legend-just-dead = morte depuis 1 génération
life-legend-state = état { $state }
life-drawn-state = État dessiné
life-cursor-dying = x = { $x }, y = { $y } : cellule mourante, état { $state }
life-scale = { $count ->
    [one] { $digits } case
   *[other] { $digits } cases
    }
life-coordinates = x = { $x }, y = { $y }

## Stopping where the pattern settles

life-auto-stop = S’arrêter quand le motif se stabilise
life-settled = Le motif se stabilise à la génération { $generation }.
life-not-settled = Aucune stabilisation n’a été trouvée : la lecture continue.

## Library and files

life-library-search = Chercher un motif
life-library-no-match = Aucun motif ne correspond à cette recherche.
life-marks-dropped = Les marques de LifeHistory ou de LifeSuper ont été retirées : seules les cellules vivantes sont gardées.
life-pending-lost = Le navigateur n’a pas gardé la dernière modification. Le motif précédent est rétabli.
