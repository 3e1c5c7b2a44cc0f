## Rules, borders and generations

life-rule-larger-than-life = La règle « { $rule } » est de la famille Larger than Life, qui regarde plus loin que les huit voisines. Lueur ne la fait pas tourner.
life-rule-table = Lueur ne connaît pas de règle nommée « { $rule } », et ne lit pas les tables de règles. Une règle s’écrit comme B3/S23.
life-rule-unsupported-b0 = Avec « { $rule } », une cellule naît sans aucune voisine (B0). Ce n’est possible ni avec plus de deux états, ni pour une règle de Wolfram.
life-rule-state-count = La règle « { $rule } » doit avoir de 2 à { $max } états.
life-rule-unknown = Lueur ne connaît pas la règle « { $rule } ». Une règle s’écrit comme B3/S23, avec des chiffres de 0 à 8 (à 6 avec H, à 4 avec V).
life-topology = Lueur ne connaît pas le bord « { $suffix } ». Un bord s’écrit comme T30,20 (tore), P30,20 (bord mort), K30*,20 (bouteille de Klein), C30,20 (plan projectif) ou S30 (sphère).
life-bad-size = Chaque côté doit compter de 1 à { $max } cases.
life-generation-unreadable = Une génération est un entier positif ou nul, comme 1 000 000, 1e6 ou 2^20.
life-generation-too-large = La dernière génération accessible est 2⁶⁰.
life-out-of-memory = La limite de mémoire est atteinte. Le motif affiché est conservé.
life-out-of-space = Le motif s’étend trop loin : une cellule serait à plus de 2⁶¹ cases de l’origine.

## Files

life-file-empty = Il n’y a aucun motif là-dedans.
life-file-too-large = Ce fichier dépasse { $megabytes } Mo.
life-file-too-large-unpacked = Une fois décompressé, ce fichier dépasse { $megabytes } Mo.
life-file-too-many-cells = Ce motif énumère trop de cellules vivantes : la limite est de { $max }.
life-file-bad-gzip = Ce fichier compressé est tronqué ou abîmé.
life-file-other-format = C’est un fichier { $format }. Lueur ouvre les formats RLE, texte (.cells), Life 1.05 et 1.06, macrocell et MCell.
life-file-not-a-pattern = La ligne { $line } ne ressemble pas à un motif. Lueur ouvre les formats RLE, texte (.cells), Life 1.05 et 1.06, macrocell et MCell.
life-file-damaged = Ce motif est abîmé à la ligne { $line }.
life-file-number-too-large = Un nombre de la ligne { $line } est trop grand : les coordonnées vont jusqu’à 2⁶⁰.
life-larger-than-board = Ce motif est plus grand que la grille bornée qu’indique sa règle.
life-too-large-for = Ce motif est trop grand pour le format .{ $extension }. Enregistrez-le au format macrocell.
life-too-large-to-save = Ce motif est trop grand pour être enregistré : son fichier dépasserait { $megabytes } Mo.
life-plaintext-needs-default-world = Le format texte ne garde ni la règle ni le bord. Enregistrez ce motif au format RLE.
life-file-truncated = Ce fichier est tronqué : il s’arrête avant la fin du motif.
life-file-description-too-long = Les commentaires de ce fichier dépassent { $megabytes } Mo.
life-file-matrix-or-coordinates = { $cause } S’il s’agit de coordonnées, ajoutez en tête la ligne « #Life 1.06 ».
