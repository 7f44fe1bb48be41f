stage-tracking-forward = Seguiment endavant
stage-tracking-backward = Seguiment enrere
track-with-model = S'usa el model de postura per mantenir els punts sobre el cos. Sense (--no-model), el seguiment és més ràpid.
track-done = Punts seguits desats a { $file }: { $count }. Dubtosos: { $doubtful }.
track-camera = S'ha mesurat el moviment de la càmera en { $reliable } de { $frames } fotogrames. S'ha inclinat fins a { $roll }°.
track-review = { $count ->
        [one] Hi ha un tram dubtós, que no s'analitza.
       *[other] Hi ha { $count } trams dubtosos, que no s'analitzen.
    } Corregiu un punt de cada tram amb `castell annotate`:
track-stretch = { $person }, { $joint }: { $count ->
        [one] fotograma { $first }
       *[other] fotogrames { $first }–{ $last }
    }
warning-tracking-cut = { $count ->
        [one] La gravació té un tall, o perd el fons del tot, al fotograma { $frame }.
       *[other] La gravació té { $count } talls o pèrdues del fons, el primer al fotograma { $frame }.
    } Els punts i les plomades no passen d'un pla a l'altre. Retalleu el clip a un sol pla.
warning-tracking-no-background = No s'ha pogut mesurar el moviment de la càmera { $count ->
        [one] al fotograma { $frame }
       *[other] en { $count } fotogrames, a partir del { $frame }
    }: es veu massa poc fons quiet. Graveu amb edificis o arbres al darrere, o amb trípode.
