soups-title = Que laissent les soupes ?
soups-introduction = Une soupe est un carré rempli au hasard. Chacune évolue sur le plan jusqu’à se stabiliser.
soups-recover = Revenir aux soupes par défaut
soups-side = Côté
soups-density = Densité (%)
soups-count = Nombre de soupes
soups-out-of-range = { $setting } : il faut un entier de 1 à { $max }.
soups-needs-plane = Les soupes évoluent sur le plan : écrivez la règle sans bord, c’est-à-dire sans « : » ni ce qui suit.
soups-rule = Règle
soups-rule-other = Autre règle
soups-rule-written = Écrire une règle
soups-rule-apply = Appliquer
soups-new-seed = Autre tirage
soups-progress = Soupes : { $done } sur { $count }
soups-status-running = Calcul en cours…
soups-status-complete = Calcul terminé
soups-status-stopped = Calcul arrêté
soups-restart = Relancer
soups-open-longest = Ouvrir la soupe la plus longue
soups-lifetimes = Durées de vie
soups-lifetime-summary = Médiane : { $median } · Moyenne : { $mean } · Record : { $max }
soups-axis = Génération à laquelle la soupe se stabilise
soups-bin = De { $min } à { $max } : { $count }
soups-none-settled = Aucune soupe ne s’est stabilisée.
soups-growing = { $count ->
    [one] Une soupe devient un canon ou un puffeur (observé) ; ses objets ne sont pas comptés.
   *[other] { $count } soupes deviennent un canon ou un puffeur (observé) ; leurs objets ne sont pas comptés.
    }
soups-unresolved = { $count ->
    [one] Une soupe a été abandonnée : elle devient trop grande, ou ne se stabilise pas à temps.
   *[other] { $count } soupes ont été abandonnées : elles deviennent trop grandes, ou ne se stabilisent pas à temps.
    }
soups-open-example = Voir un exemple
soups-open-object = Ouvrir une soupe qui laisse { $apgcode }
soups-object = Objet
soups-object-count = Effectif
soups-frequency = Fréquence
soups-example = Exemple
soups-exports = Exporter
soups-export-objects = Objets (CSV)
soups-export-lifetimes = Durées (CSV)
soups-file-objects = lueur-soupes-objets
soups-file-lifetimes = lueur-soupes-durees
soups-column-french = Nom français
soups-column-english = Nom anglais
soups-column-period = Période
soups-column-min = Durée minimale
soups-column-max = Durée maximale
soups-other-objects = Autres objets
soups-percent = { $number } %
