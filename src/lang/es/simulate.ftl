stage-simulating = Simulando
simulate-chain = { $links ->
    [one] Una barra
    *[other] Una cadena de { $links } barras
    }, seguida durante { $time }.
simulate-falls = Según el modelo, cae: { $joint } cede al cabo de { $time }, { $towards ->
    [forward] hacia delante
    [back] hacia atrás
    [left] hacia su izquierda
   *[right] hacia su derecha
    }.
simulate-tires = Ahora bien, con esta carga, { $joint } se quedaría sin fuerza al cabo de unos { $time }.
simulate-holds = Según el modelo, aguanta y se asienta en { $time }.
simulate-recovers = Según el modelo, aguanta y se asienta { $time } después del empujón.
simulate-unsettled = Al cabo de { $time } ni ha caído ni se ha asentado.
simulate-margin = El empujón más fuerte que aguanta dentro del tiempo simulado es { $factor } veces este.
simulate-start = Postura inicial: excentricidad { $e } m, plegamiento { $folding } m.
simulate-start-suffering = Sufrimiento { $s }.
simulate-chain-method = Barras con muelles y amortiguadores, por el método de Newmark
simulate-pilar-method = Castellers que reaccionan con retardo y tienen una fuerza limitada
simulate-not-checked = Si no se han indicado, las fuerzas son medias de adultos, también para los niños. El modelo no se ha contrastado con caídas reales: no es un dictamen de seguridad.
simulate-one-run = Es una sola simulación, de una sola postura. No se ha variado nada, y por eso no da ningún riesgo ni intervalo.
simulate-assumed = El peso o la altura son supuestos para: { $people }.
simulate-measure = Indique su peso y su altura reales, y vuelva a ejecutarla.
simulate-do-not-try = No lo pruebe con un pilar real. Cambie la postura, las personas o el empujón, y vuelva a ejecutarla.
simulate-run-longer = Dele más tiempo simulado.
simulate-film = Grabe el pilar real: su informe muestra cuánto margen tiene cada articulación.
simulate-link = barra { $number }
simulate-angles = Ángulos desde la vertical
simulate-view = { $from ->
    [right] Desde su derecha
    [left] Desde su izquierda
   *[front] De frente
    }
simulate-rightward = { $from ->
    [right] hacia delante
    [left] hacia atrás
   *[front] hacia su izquierda
    }
simulate-trunks = Ángulos de los troncos desde la vertical, { $from ->
    [front] de lado
   *[side] adelante y atrás
    }
simulate-eccentricity = Excentricidad
simulate-suffering = Sufrimiento
simulate-limit = límite
simulate-push = empujón
simulate-starting-pose = La postura inicial
simulate-signs = θ y el momento de fuerza son negativos cuando la barra o su carga se inclinan a la derecha.
simulate-offset = Desplazamiento (m)
simulate-torque = Momento de fuerza (N·m)
simulate-assumptions = Los valores usados
