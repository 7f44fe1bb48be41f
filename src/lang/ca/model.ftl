stage-suggesting = Buscant les persones
model-added = S'ha instal·lat el model de postura a { $path }. Ara l'anotador pot suggerir articulacions, i el seguiment el fa servir per no desviar-se.
model-installed = El model de postura és { $path }.
model-removed = S'ha esborrat { $path }.
model-none = No hi ha cap model de postura instal·lat. `castell model add --help` explica com aconseguir-ne un.
model-suggested = { $person }: { $count ->
        [one] 1 punt suggerit
       *[other] { $count } punts suggerits
    }, { $doubtful } en dubte
model-unseen = { $person }: no es veu
model-review = Els punts suggerits es poden desviar l'amplada d'una mà, o més. Reviseu-los un per un amb `castell annotate` abans d'analitzar el clip.
