## Warnings

warning-team-guessed = { $person } no tiene equipo, y se ha puesto en el de la { $side ->
    [left] izquierda
    *[right] derecha
} por cómo se inclina.
    .cure = Indique el `team` de cada persona.
    .page-cure = Elija el equipo de cada persona en Gente.
warning-teams-swapped = El equipo llamado izquierdo tira hacia la derecha de la imagen, o al revés. Cada uno conserva el nombre que le ha dado;
    .cure = revise `team`.
    .page-cure = revise el equipo de cada persona.
warning-one-team = Solo se ve el equipo de la { $side ->
    [left] izquierda
    *[right] derecha
}: nada contrasta su estimación de la tensión, y no se sabe nada de los pies del otro equipo.
warning-puller-unmarked = { $person } no tiene ningún punto, y no se puede sumar la fuerza de su equipo. Marque sus puntos, o quite a esta persona de la lista si no tiraba.
warning-tension-unknown = La tensión es desconocida en { $count } de { $total } fotogramas, en los que ningún equipo tiene todos sus puntos.
    .cure = Las columnas missing_person y missing_joint de frames.csv dicen qué marcar.
    .page-cure = Marque los puntos que faltan ahí.
parameter-azimuth-deg = Acimut de la cámara (°)
warning-oblique-uncalibrated = El partido está filmado en oblicuo y la perspectiva solo se corrige en parte: las fuerzas de los equipos pueden diferir y la cuerda puede parecer inclinada.
    .cure = Dibuje dos plomadas, una a cada lado, e indique `focal_px`.
    .page-cure = Dibuje dos plomadas, una a cada lado.
warning-level-rope = Fotogramas en los que la cuerda se supone horizontal, porque hay muy pocas muñecas para ver su pendiente: { $count }. Cada grado de pendiente real cambia la fuerza cerca de un 1 %.
warning-teams-mismatch = Las fuerzas de los dos equipos deberían ser iguales, y difieren un { $percent } % de media. Revise los pesos, las líneas de plomada, y que todos los que tiran estén en la lista.
warning-team-pushing = Fotogramas en los que un equipo parece empujar la cuerda: { $count }. Estaba floja, o daban un paso, y el equilibrio dice poco de la tensión.
warning-forces-unsmoothed = Sin suavizado, cualquier temblor de los puntos cuenta como aceleración, y por tanto como fuerza. Las bandas no lo incluyen.
warning-move-under-way = El movimiento { $number } ya está hecho en un { $percent } % cuando empieza la partida, y los jugadores empiezan ahí en reposo.
    .cure = Dele un `at_s` de al menos tres veces su `width_s`.
    .page-cure = Hágalo más tarde: al menos tres veces su anchura.
warning-move-too-late = La partida acaba antes que el movimiento { $number }.
    .cure = Dele un `duration_s` más largo.
    .page-cure = Alargue la partida.

## Figures

tug-stage-frames = Calculando el equilibrio de los tiradores
tug-stage-play-outs = Simulando las estrategias
tug-stage-sweeps = Jugando las partidas
tug-title = Tira y afloja
tug-tension = Tensión
tug-slip = Fricción necesaria
tug-mismatch = Discrepancia
tug-travel = Recorrido de la cuerda
tug-pull = Fuerza
tug-share = Parte
tug-stance = Inclinación
tug-hip = Flexión de la cadera
tug-torso = Aceleración del tronco
tug-team-left = Equipo izquierdo
tug-team-right = Equipo derecho
tug-leg = Pierna
tug-arm = Brazo
tug-knee-torque = Momento en la rodilla
tug-hip-torque = Momento en la cadera
tug-angles = Inclinación, y flexión de la cadera a trazos
tug-effort = Parte de la fuerza de la articulación
tug-handicap = Desventaja del jugador 2
tug-peak = máximo
tug-peak-tension = Tensión máxima
tug-mismatch-note = entre los equipos, de media
tug-to-the-left = hacia la izquierda
tug-to-the-right = hacia la derecha
tug-sides = { $left } contra { $right }
tug-event-start = inicio
tug-event-fall = caída
tug-missing = No se sabe en este fotograma: { $joint }.
tug-after-fall = Después de la caída: este fotograma no cuenta.

## Findings. $who is one of the next three, at the start of a sentence.

tug-the-left = El equipo izquierdo
tug-the-right = El equipo derecho
tug-player = El jugador { $number }
tug-mishap-slips = { $who } resbala
tug-mishap-stumbles = { $who } trastabilla
tug-mishap-lifts-off = { $who } pierde el contacto con el suelo
tug-mishap-falls = { $who } cae al suelo
tug-mishap-rope-breaks = La cuerda se rompe
tug-finding-at = { $what } a los { $time }.
tug-finding-expected = { $what } a los { $time }, según los límites que ha indicado.
tug-finding-advantage = { $who } necesita más fricción: { $more } frente a { $less }.
tug-finding-even = Los dos bandos necesitan la misma fricción: { $friction }.
tug-finding-needs = { $who } necesita una fricción de { $friction }.
tug-finding-tension = La tensión es de { $tension }.
tug-finding-peak = La tensión llega a { $tension }, a los { $time }.
tug-finding-partly-known = Solo se conocen del todo { $known } de { $total } fotogramas, y las cifras solo cubren lo que se ha visto.
tug-finding-peak-seen = La tensión más alta que se ha visto es de { $tension }, a los { $time }; el máximo real puede ser más alto.
tug-finding-rope = Es el { $share } de la resistencia de la cuerda, de { $strength }.
tug-finding-slack = La cuerda está floja.
tug-finding-slack-cure = Acórtela, o separe a los jugadores.
tug-finding-invalid = El modelo necesita los pies fijos y la cuerda entera: nada es válido a partir de los { $time }, ni ningún máximo posterior.
tug-finding-unheld = Por tanto, este equilibrio no se podría mantener.
tug-finding-no-slip = Nadie resbala con una fricción de { $friction }.
tug-finding-no-slip-seen = Ningún equipo necesita más que su fricción de { $friction } en los fotogramas en los que se conoce.
tug-finding-no-friction = La partida no indica ninguna fricción, y no se juzga si alguien resbala.
tug-game-caveat = Es un modelo de dos jugadores, con las cifras indicadas o supuestas. No se ha contrastado con tiradas reales.
tug-finding-no-friction-cure = Indique la fricción del suelo.
tug-finding-unknown = La tensión es desconocida en todos los fotogramas.
tug-finding-move = { $who } puede probar «{ $strategy }»: según el modelo, el otro resbala primero con una fricción de { $from } a { $to }.
tug-finding-from-rest = Estos movimientos parten del reposo, así que sus fricciones no coinciden con las de la tirada, en la que los equipos se movían.

## A match's page

tug-pullers-now = Cada tirador, en este momento
tug-pullers = Cada tirador, en toda la tirada
tug-pullers-about = Medias de la fuerza, la parte y los ángulos; máximos de los momentos y la fricción.
tug-what-if = Qué podría hacer cada equipo desde aquí
tug-what-if-about = Es un modelo, no una medida: cada equipo como un solo cuerpo en reposo en esta postura, mientras el otro solo aguanta. Cuanto menos tiempo, más rápido es el movimiento.
tug-what-if-slips = Los otros resbalan antes con fricción
tug-what-if-stumbles = Los otros trastabillan antes a rad/s²
tug-what-if-own = Fricción propia necesaria
tug-what-if-failure = Con sus límites
tug-strategy-hold = Aguantar
tug-strategy-let-up = Aflojar
tug-strategy-quick-pull = Tirón
tug-strategy-arm-pull = Tirar de brazos
tug-live-from = Desde el fotograma
tug-live-nearest = Este fotograma no se ha simulado. El más cercano que sí es el
tug-live-no-fit = El modelo no se puede ajustar a este fotograma.
tug-live-assumed = Se supone que el equipo que no se mide es una copia del otro.
tug-live-never = no
tug-live-nothing = No falla nada
tug-rests-on = En qué se basan estas cifras
tug-roster = Los tiradores
tug-parameters = Todos los números usados
tug-bands = Cada banda contiene el 90 % central de { $count } variaciones de los puntos, los pesos, la vertical y la presión bajo los pies.
tug-caveat-balance = No se ha medido ninguna fuerza.
tug-balance = Cada fuerza es la que equilibra ese cuerpo alrededor del tobillo, con los dos pies como uno solo y ninguna mano en el suelo.
tug-caveat-jerks = El suavizado aplana los tirones, y el máximo real puede ser más alto. No lo use para elegir una cuerda.
tug-caveat-tested = El método solo se ha comprobado con tiradas simuladas.
tug-means-tension = La fuerza de la cuerda entre los equipos: la media de lo que da el equilibrio de cada uno. 1000 N es el peso de unos 100 kg.
tug-means-slip = La fuerza a lo largo del suelo dividida por la fuerza contra el suelo. Los pies resbalan cuando supera el coeficiente de fricción del calzado en ese suelo.
tug-means-mismatch = La fuerza del equipo izquierdo menos la del derecho, dividida por la tensión. Una cuerda tira igual de los dos: esto muestra el error, no quién gana.
tug-means-stance = El ángulo entre el suelo y la línea del tobillo a la cadera: 90° es erguido, y menos es inclinado hacia atrás.
tug-means-hip = Cuánto se dobla el tronco hacia delante respecto de esa línea.
tug-means-torso = La aceleración angular del tronco hacia delante; en un equipo, la de quien tiene más. Si es demasiada, obliga a dar un paso: un traspié.
tug-means-share = La parte de un tirador en la fuerza de su equipo.
tug-means-travel = Cuánto se han movido las manos hacia la derecha desde el primer fotograma.

## A game's page

tug-game-static = equilibrio
tug-game-dynamic = partida dinámica
tug-player-label = Jugador { $number }
tug-both-players = Los dos jugadores
tug-move = Movimiento { $number }
tug-failures = Por orden, si los pies no se movieran
tug-rest-pose = postura en reposo
tug-invalid = ya no es válido
tug-impasse = Esta partida no tiene resultado.
tug-impasse-collapses = No hay equilibrio: un jugador se hunde hasta el suelo. Dele menos peso o inclinación, o más rigidez.
tug-impasse-players-cross = No hay equilibrio: los jugadores acaban cruzándose. Sepárelos.
tug-impasse-no-equilibrium = No hay ningún equilibrio en el que los jugadores puedan quedarse. Deles más rigidez, o alargue la cuerda.
tug-impasse-too-stiff = El movimiento es demasiado rápido para seguirlo. Baje las rigideces o los amortiguamientos, o suba las inercias.
tug-sweep-crossing = La ventaja cambia de manos en { $values }.
tug-sweep-impasses = Valores sin resultado, que no se dibujan: { $count }.
tug-sweep-invalid = Valores en los que alguien resbala o cae o la cuerda se rompe: { $count }. Lo que sigue no es válido; sweep.csv dice cuándo.
tug-sweep-pose = Los jugadores en el último valor, y punteados en el primero.
tug-sweep-peaks = Los gráficos muestran los máximos de cada partida.

## Keys of a game and of a clip's [tug] table

tug-key-friction = Coeficiente de fricción
tug-key-stumble-rad-s2 = Umbral de traspié (rad/s²)
tug-key-rope-strength-n = Resistencia de la cuerda (N)
tug-key-gravity = Gravedad (m/s²)
tug-key-rope-stiffness = Rigidez de la cuerda (N/m)
tug-key-rope-length-m = Longitud de la cuerda (m)
tug-key-mass-kg = Masa (kg)
tug-key-stance-rad = Inclinación en reposo (rad)
tug-key-hip-rad = Flexión de la cadera en reposo (rad)
tug-key-arm-activation = Activación de los brazos
tug-key-leg-activation = Activación de las piernas
tug-key-distance-m = Del centro a los pies (m)
tug-key-ground-m = Altura del suelo (m)
tug-key-leg-length-m = Longitud de la pierna (m)
tug-key-torso-length-m = Longitud del tronco (m)
tug-key-arm-length-m = Longitud del brazo (m)
tug-key-leg-stiffness = Rigidez de la pierna (N)
tug-key-arm-stiffness = Rigidez del brazo (N)
tug-key-stance-stiffness = Rigidez de la inclinación (N·m/rad)
tug-key-hip-stiffness = Rigidez de la cadera (N·m/rad)
tug-key-leg-inertia = Inercia de la pierna (kg·m²)
tug-key-torso-inertia = Inercia del tronco (kg·m²)
tug-key-arm-mass-kg = Masa de los brazos (kg)
tug-key-leg-drag = Amortiguamiento de la pierna (N·m·s)
tug-key-torso-drag = Amortiguamiento del tronco (N·m·s)
tug-key-arm-drag = Amortiguamiento de los brazos (kg/s)
tug-key-body-drag = Amortiguamiento del cuerpo (kg/s)
tug-key-to = Valor final
tug-key-at-s = Instante central (s)
tug-key-width-s = Anchura de la rampa (s)
tug-key-pressure-error-m = Error del punto de presión bajo los pies (m)
tug-key-let-up-rad = Cuánto se afloja (rad)
tug-key-quick-pull-rad = Tamaño de un tirón (rad)
tug-key-arm-pull = Longitud relativa de los brazos al tirar
tug-key-fast-s = Rampa de un movimiento rápido (s)
tug-key-medium-s = Rampa de un movimiento medio (s)
tug-key-slow-s = Rampa de un movimiento lento (s)
