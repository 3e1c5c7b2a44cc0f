slides = Exporter pour un diaporama
slides-tabs = Type d’export
slides-tab-animation = Animation
slides-tab-strip = Frise
slides-tab-population = Population
slides-from-generation = À partir de la génération { $generation }.
slides-from-selection = La sélection seule, à partir de la génération { $generation }.
slides-generation-count = Générations ({ $max } au plus)
slides-progress = Préparation de l’export
slides-stopped = Export arrêté.
slides-resume = Reprendre

slides-loop = Boucler sur une période ({ $period })
slides-follow = Suivre le vaisseau, en boucle (période { $period })
slides-frame-rate = Vitesse de l’animation
slides-frame-rate-value = { $count ->
    [one] { $count } génération par seconde
   *[other] { $count } générations par seconde
}
slides-dark = Fond sombre
slides-animation-preview = Aperçu de l’animation
slides-animation-size = { $count ->
    [one] { $count } image, { $kilobytes } ko
   *[other] { $count } images, { $kilobytes } ko
}
slides-save-gif = Enregistrer le GIF

slides-strip-preview = Aperçu de la frise
slides-save-png = Frise PNG
slides-save-latex = Frise LaTeX
slides-translation = T : translation de { $displacement }. Les points marquent la génération { $generation }.
slides-columns-and-rows = { $columns } et { $rows }
slides-columns = { $count } { $count ->
    [one] colonne
   *[other] colonnes
} vers la { $sign ->
    [negative] gauche
   *[positive] droite
}
slides-rows = { $count } { $count ->
    [one] ligne
   *[other] lignes
} vers le { $sign ->
    [negative] haut
   *[positive] bas
}

slides-source = Générations à exporter
slides-source-graph = Les points du graphique
slides-source-next = Les générations à venir
slides-row-count = { $count } lignes
slides-save-csv = Enregistrer le CSV

slides-too-many-cells = Ce motif a plus de { $max } cellules. Sélectionnez-en une partie pour l’exporter.
slides-file-too-large = Le GIF dépasse { $max } Mo à l’image { $count }. Demandez moins de générations.
slides-strip-too-large = La frise occuperait { $height } lignes et { $width } colonnes par génération, et se limite à { $max } × { $max }. Demandez moins de générations, ou sélectionnez une partie du motif.
