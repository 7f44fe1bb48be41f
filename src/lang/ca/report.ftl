## Every page

report-simulated = Simulació: res d'aquesta pàgina no s'ha filmat ni mesurat en persones reals.
report-footer = Aquestes xifres surten d'un model. No són cap dictamen de seguretat.
report-warnings = Abans de refiar-vos d'aquestes xifres
report-person = Persona
report-mass = Pes
report-height = Alçada
report-legs-held = cames subjectades
report-percent = { $number } %
report-the-ankle = el turmell
report-the-knee = el genoll
report-the-hip = el maluc
report-the-shoulder = l'espatlla
report-the-wrist = el canell
report-joint-of = { $kind ->
    [level] { $joint } del { $person }
    [level-vowel] { $joint } de l'{ $person }
    [name-vowel] { $joint } d'{ $person }
    *[name] { $joint } de { $person }
}
report-stage-pictures = Llegint les imatges
warning-pictures-unreadable = Fotogrames que no s'han pogut llegir i es mostren sense imatge: { $count }, a partir del { $first }. Comproveu que la gravació sigui sencera.

## The player

player-play = Reprodueix o atura
player-back = Fotograma anterior
player-forward = Fotograma següent
player-speed = Velocitat
player-moment = Moment que es mostra
player-frame = Fotograma
player-picture-of = imatge del fotograma
player-no-picture = sense imatge
player-outside = Fora d'aquest clip
player-skeletons = Esquelets en aquest moment
player-marked = marcat
player-interpolated = interpolat
player-derived = deduït
player-not-rated = sense valorar
player-unknown = desconegut
player-needs-scripts = Per recórrer els fotogrames, obriu aquest fitxer amb un navegador.
