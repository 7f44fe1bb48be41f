## Every page

report-simulated = Simulación: nada de esta página se ha filmado ni medido en personas reales.
report-footer = Estas cifras salen de un modelo. No son un dictamen de seguridad.
report-warnings = Antes de fiarse de estas cifras
report-person = Persona
report-mass = Peso
report-height = Altura
report-legs-held = piernas sujetas
report-percent = { $number } %
report-the-ankle = el tobillo
report-the-knee = la rodilla
report-the-hip = la cadera
report-the-shoulder = el hombro
report-the-wrist = la muñeca
report-joint-of = { $kind ->
    [level] { $joint } del { $person }
    [level-vowel] { $joint } del { $person }
    *[name] { $joint } de { $person }
}
report-stage-pictures = Leyendo las imágenes
warning-pictures-unreadable = Fotogramas que no se han podido leer y se muestran sin imagen: { $count }, a partir del { $first }. Compruebe que la grabación esté entera.

## The player

player-play = Reproducir o pausar
player-back = Fotograma anterior
player-forward = Fotograma siguiente
player-speed = Velocidad
player-moment = Momento que se muestra
player-frame = Fotograma
player-picture-of = imagen del fotograma
player-no-picture = sin imagen
player-outside = Fuera de este clip
player-skeletons = Esqueletos en este momento
player-marked = marcado
player-interpolated = interpolado
player-derived = deducido
player-not-rated = sin valorar
player-unknown = desconocido
player-needs-scripts = Para recorrer los fotogramas, abra este archivo con un navegador.
