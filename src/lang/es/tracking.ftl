stage-tracking-forward = Seguimiento hacia delante
stage-tracking-backward = Seguimiento hacia atrás
track-with-model = Se usa el modelo de postura para mantener los puntos sobre el cuerpo. Sin él (--no-model), el seguimiento es más rápido.
track-done = Puntos seguidos guardados en { $file }: { $count }. Dudosos: { $doubtful }.
track-camera = Se ha medido el movimiento de la cámara en { $reliable } de { $frames } fotogramas. Se ha inclinado hasta { $roll }°.
track-review = { $count ->
        [one] Hay un tramo dudoso, que no se analiza.
       *[other] Hay { $count } tramos dudosos, que no se analizan.
    } Corrige un punto de cada tramo con `castell annotate`:
track-stretch = { $person }, { $joint }: { $count ->
        [one] fotograma { $first }
       *[other] fotogramas { $first }–{ $last }
    }
warning-tracking-cut = { $count ->
        [one] La grabación tiene un corte, o pierde el fondo del todo, en el fotograma { $frame }.
       *[other] La grabación tiene { $count } cortes o pérdidas del fondo, el primero en el fotograma { $frame }.
    } Los puntos y las plomadas no pasan de un plano a otro. Recorta el clip a un solo plano.
warning-tracking-no-background = No se ha podido medir el movimiento de la cámara { $count ->
        [one] en el fotograma { $frame }
       *[other] en { $count } fotogramas, a partir del { $frame }
    }: se ve muy poco fondo quieto. Graba con edificios o árboles detrás, o con trípode.
