predecessor-search = Chercher un antécédent
predecessor-title = Antécédent
predecessor-searching = Recherche d’un antécédent…
predecessor-minimising = Un antécédent est trouvé. Recherche d’un plus simple…
predecessor-seconds = { $count } s
predecessor-found = { $count ->
    [0] Le plateau vide est un antécédent.
    [one] Voici un antécédent, d’une cellule.
   *[other] Voici un antécédent, de { $count } cellules.
}
predecessor-verified = Vérifié : il redonne exactement le motif.
predecessor-none = Ce motif n’a aucun antécédent.
predecessor-garden-of-eden = C’est démontré : aucune configuration, même infinie, ne donne les cellules du rectangle qui l’encadre. C’est un jardin d’Éden.
predecessor-none-around = C’est démontré : aucune configuration de ce plateau ne donne les cellules du rectangle qui l’encadre.
predecessor-none-on-board = C’est démontré : aucune configuration de ce plateau ne le donne à la génération suivante.
predecessor-unknown = On ne sait pas si ce motif a un antécédent.
predecessor-none-within-margin = Il n’en a aucun à { $margin } cases ou moins du rectangle qui l’encadre, mais un antécédent plus étendu n’est pas exclu.
predecessor-board-too-large = Avec une règle B0, il faut examiner le plateau entier, et celui-ci dépasse { $max } cases.
predecessor-stopped = Recherche arrêtée : on ne sait pas si ce motif a un antécédent.
predecessor-selection = Les cellules sélectionnées sont prises seules, sans le reste du plateau.
predecessor-other-branch = Un autre antécédent du motif de départ permet peut-être de remonter plus loin.
predecessor-open = Ouvrir l’antécédent
predecessor-open-last = Ouvrir le dernier antécédent trouvé
predecessor-go-back = Remonter encore
predecessor-parent-picture = L’antécédent, de population { $count }
predecessor-child-picture = Le motif, de population { $count }
predecessor-too-many-states = La recherche d’un antécédent demande une règle à deux états ; celle-ci en a { $count }.
predecessor-too-large = Ce motif occupe { $height } lignes et { $width } colonnes, et la recherche se limite à { $max } × { $max }. Sélectionnez-en une partie sur le plateau.
predecessor-verification-failed = L’antécédent calculé ne redonne pas le motif : la recherche a échoué.
