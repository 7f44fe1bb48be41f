## Warnings

warning-team-guessed = { $person } no té equip, i s'ha posat al de { $side ->
    [left] l'esquerra
    *[right] la dreta
} per com s'inclina.
    .cure = Indiqueu el `team` de cada persona.
    .page-cure = Trieu l'equip de cada persona a Gent.
warning-teams-swapped = L'equip anomenat esquerre estira cap a la dreta de la imatge, o a l'inrevés. Cadascun conserva el nom que li heu donat;
    .cure = reviseu `team`.
    .page-cure = reviseu l'equip de cada persona.
warning-one-team = Només es veu l'equip de { $side ->
    [left] l'esquerra
    *[right] la dreta
}: res no contrasta la seva estimació de la tensió, i no se sap res dels peus de l'altre equip.
warning-puller-unmarked = { $person } no té cap punt, i no es pot sumar la força del seu equip. Marqueu-ne els punts, o traieu aquesta persona de la llista si no estirava.
warning-tension-unknown = La tensió és desconeguda en { $count } de { $total } fotogrames, on cap equip no té tots els punts.
    .cure = Les columnes missing_person i missing_joint de frames.csv diuen què cal marcar.
    .page-cure = Marqueu els punts que hi falten.
parameter-azimuth-deg = Azimut de la càmera (°)
warning-oblique-uncalibrated = El partit està filmat de biaix i la perspectiva només es corregeix en part: les forces dels equips poden diferir i la corda pot semblar inclinada.
    .cure = Dibuixeu dues plomades, una a cada costat, i indiqueu `focal_px`.
    .page-cure = Dibuixeu dues plomades, una a cada costat.
warning-level-rope = Fotogrames en què la corda se suposa horitzontal, perquè hi ha massa pocs canells per veure'n el pendent: { $count }. Cada grau de pendent real canvia la força prop d'un 1 %.
warning-teams-mismatch = Les forces dels dos equips haurien de ser iguals, i difereixen un { $percent } % de mitjana. Reviseu els pesos, les línies de plomada, i que tothom qui estira sigui a la llista.
warning-team-pushing = Fotogrames en què un equip sembla empènyer la corda: { $count }. Era fluixa, o feien un pas, i l'equilibri diu poc de la tensió.
warning-forces-unsmoothed = Sense suavitzat, qualsevol tremolor dels punts compta com a acceleració, i per tant com a força. Les bandes no ho inclouen.
warning-move-under-way = El moviment { $number } ja està fet en un { $percent } % quan comença la partida, i els jugadors hi comencen en repòs.
    .cure = Doneu-li un `at_s` d'almenys tres cops el seu `width_s`.
    .page-cure = Feu-lo més tard: almenys tres cops la seva amplada.
warning-move-too-late = La partida s'acaba abans que el moviment { $number }.
    .cure = Doneu-li un `duration_s` més llarg.
    .page-cure = Allargueu la partida.

## Figures

tug-stage-frames = Calculant l'equilibri dels tiradors
tug-stage-play-outs = Simulant les estratègies
tug-stage-sweeps = Jugant les partides
tug-title = Estirar la corda
tug-tension = Tensió
tug-slip = Fricció necessària
tug-mismatch = Discrepància
tug-travel = Recorregut de la corda
tug-pull = Força
tug-share = Part
tug-stance = Inclinació
tug-hip = Flexió del maluc
tug-torso = Acceleració del tronc
tug-team-left = Equip esquerre
tug-team-right = Equip dret
tug-leg = Cama
tug-arm = Braç
tug-knee-torque = Moment al genoll
tug-hip-torque = Moment al maluc
tug-angles = Inclinació, i flexió del maluc a traços
tug-effort = Part de la força de l'articulació
tug-handicap = Desavantatge del jugador 2
tug-peak = màxim
tug-peak-tension = Tensió màxima
tug-mismatch-note = entre els equips, de mitjana
tug-to-the-left = cap a l'esquerra
tug-to-the-right = cap a la dreta
tug-sides = { $left } contra { $right }
tug-event-start = inici
tug-event-fall = caiguda
tug-missing = No se sap en aquest fotograma: { $joint }.
tug-after-fall = Després de la caiguda: aquest fotograma no compta.

## Findings. $who is one of the next three, at the start of a sentence.

tug-the-left = L'equip esquerre
tug-the-right = L'equip dret
tug-player = El jugador { $number }
tug-mishap-slips = { $who } rellisca
tug-mishap-stumbles = { $who } ensopega
tug-mishap-lifts-off = { $who } perd el contacte amb el terra
tug-mishap-falls = { $who } cau a terra
tug-mishap-rope-breaks = La corda es trenca
tug-finding-at = { $what } als { $time }.
tug-finding-expected = { $what } als { $time }, segons els límits que heu indicat.
tug-finding-advantage = { $who } necessita més fricció: { $more } contra { $less }.
tug-finding-even = Tots dos bàndols necessiten la mateixa fricció: { $friction }.
tug-finding-needs = { $who } necessita una fricció de { $friction }.
tug-finding-tension = La tensió és de { $tension }.
tug-finding-peak = La tensió arriba a { $tension }, als { $time }.
tug-finding-partly-known = Només es coneixen del tot { $known } de { $total } fotogrames, i les xifres només cobreixen el que s'ha vist.
tug-finding-peak-seen = La tensió més alta que s'ha vist és de { $tension }, als { $time }; el màxim real pot ser més alt.
tug-finding-rope = És el { $share } de la resistència de la corda, de { $strength }.
tug-finding-slack = La corda és fluixa.
tug-finding-slack-cure = Escurceu-la, o separeu els jugadors.
tug-finding-invalid = El model necessita els peus fixos i la corda sencera: res no és vàlid a partir dels { $time }, ni cap màxim posterior.
tug-finding-unheld = Per tant, aquest equilibri no es podria mantenir.
tug-finding-no-slip = Ningú no rellisca amb una fricció de { $friction }.
tug-finding-no-slip-seen = Cap equip no necessita més que la vostra fricció de { $friction } en els fotogrames en què es coneix.
tug-finding-no-friction = La partida no indica cap fricció, i no es jutja si algú rellisca.
tug-game-caveat = És un model de dos jugadors, amb les xifres indicades o suposades. No s'ha contrastat amb tirades reals.
tug-finding-no-friction-cure = Indiqueu-hi la fricció del terra.
tug-finding-unknown = La tensió és desconeguda en tots els fotogrames.
tug-finding-move = { $who } pot provar «{ $strategy }»: segons el model, l'altre rellisca primer amb una fricció de { $from } a { $to }.
tug-finding-from-rest = Aquests moviments parteixen del repòs, i per això les friccions no coincideixen amb les de la tirada, on els equips es movien.

## A match's page

tug-pullers-now = Cada tirador, en aquest moment
tug-pullers = Cada tirador, en tota la tirada
tug-pullers-about = Mitjanes de la força, la part i els angles; màxims dels moments i la fricció.
tug-what-if = Què podria fer cada equip des d'aquí
tug-what-if-about = És un model, no una mesura: cada equip com un sol cos en repòs en aquesta postura, mentre l'altre només aguanta. Com menys temps, més ràpid és el moviment.
tug-what-if-slips = Els altres rellisquen abans amb fricció
tug-what-if-stumbles = Els altres ensopeguen abans a rad/s²
tug-what-if-own = Fricció pròpia necessària
tug-what-if-failure = Amb els vostres límits
tug-strategy-hold = Aguantar
tug-strategy-let-up = Afluixar
tug-strategy-quick-pull = Estrebada
tug-strategy-arm-pull = Estirar de braços
tug-live-from = Des del fotograma
tug-live-nearest = Aquest fotograma no s'ha simulat. El més proper que sí és el
tug-live-no-fit = El model no es pot ajustar a aquest fotograma.
tug-live-assumed = Se suposa que l'equip que no es mesura és una còpia de l'altre.
tug-live-never = no
tug-live-nothing = No falla res
tug-rests-on = En què es basen aquestes xifres
tug-roster = Els tiradors
tug-parameters = Tots els nombres emprats
tug-bands = Cada banda conté el 90 % central de { $count } variacions dels punts, els pesos, la vertical i la pressió sota els peus.
tug-caveat-balance = No s'ha mesurat cap força.
tug-balance = Cada força és la que equilibra aquell cos al voltant del turmell, amb els dos peus com un de sol i cap mà a terra.
tug-caveat-jerks = El suavitzat aplana les estrebades, i el màxim real pot ser més alt. No el feu servir per triar una corda.
tug-caveat-tested = El mètode només s'ha comprovat amb tirades simulades.
tug-means-tension = La força de la corda entre els equips: la mitjana del que dona l'equilibri de cadascun. 1000 N és el pes d'uns 100 kg.
tug-means-slip = La força al llarg del terra dividida per la força contra el terra. Els peus rellisquen quan supera el coeficient de fricció del calçat en aquell terra.
tug-means-mismatch = La força de l'equip esquerre menys la del dret, dividida per la tensió. Una corda estira igual tots dos: això mostra l'error, no qui guanya.
tug-means-stance = L'angle entre el terra i la línia del turmell al maluc: 90° és dret, i menys és inclinat enrere.
tug-means-hip = Quant es doblega el tronc endavant respecte d'aquella línia.
tug-means-torso = L'acceleració angular del tronc cap endavant; en un equip, la de qui en té més. Si és massa, obliga a fer un pas: una ensopegada.
tug-means-share = La part d'un tirador en la força del seu equip.
tug-means-travel = Quant s'han mogut les mans cap a la dreta des del primer fotograma.

## A game's page

tug-game-static = equilibri
tug-game-dynamic = partida dinàmica
tug-player-label = Jugador { $number }
tug-both-players = Tots dos jugadors
tug-move = Moviment { $number }
tug-failures = Per ordre, si els peus no es moguessin
tug-rest-pose = postura en repòs
tug-invalid = ja no és vàlid
tug-impasse = Aquesta partida no té resultat.
tug-impasse-collapses = No hi ha equilibri: un jugador s'ensorra fins a terra. Doneu-li menys pes o inclinació, o més rigidesa.
tug-impasse-players-cross = No hi ha equilibri: els jugadors s'acaben creuant. Separeu-los.
tug-impasse-no-equilibrium = No hi ha cap equilibri on els jugadors es puguin quedar. Doneu-los més rigidesa, o allargueu la corda.
tug-impasse-too-stiff = El moviment és massa ràpid per seguir-lo. Abaixeu les rigideses o els amortiments, o apugeu les inèrcies.
tug-sweep-crossing = L'avantatge canvia de mans a { $values }.
tug-sweep-impasses = Valors sense resultat, que no es dibuixen: { $count }.
tug-sweep-invalid = Valors en què algú rellisca o cau o la corda es trenca: { $count }. El que ve després no és vàlid; sweep.csv diu quan.
tug-sweep-pose = Els jugadors al darrer valor, i de punts al primer.
tug-sweep-peaks = Els gràfics mostren els màxims de cada partida.

## Keys of a game and of a clip's [tug] table

tug-key-friction = Coeficient de fricció
tug-key-stumble-rad-s2 = Llindar d'ensopegada (rad/s²)
tug-key-rope-strength-n = Resistència de la corda (N)
tug-key-gravity = Gravetat (m/s²)
tug-key-rope-stiffness = Rigidesa de la corda (N/m)
tug-key-rope-length-m = Llargada de la corda (m)
tug-key-mass-kg = Massa (kg)
tug-key-stance-rad = Inclinació en repòs (rad)
tug-key-hip-rad = Flexió del maluc en repòs (rad)
tug-key-arm-activation = Activació dels braços
tug-key-leg-activation = Activació de les cames
tug-key-distance-m = Del mig als peus (m)
tug-key-ground-m = Alçada del terra (m)
tug-key-leg-length-m = Llargada de la cama (m)
tug-key-torso-length-m = Llargada del tronc (m)
tug-key-arm-length-m = Llargada del braç (m)
tug-key-leg-stiffness = Rigidesa de la cama (N)
tug-key-arm-stiffness = Rigidesa del braç (N)
tug-key-stance-stiffness = Rigidesa de la inclinació (N·m/rad)
tug-key-hip-stiffness = Rigidesa del maluc (N·m/rad)
tug-key-leg-inertia = Inèrcia de la cama (kg·m²)
tug-key-torso-inertia = Inèrcia del tronc (kg·m²)
tug-key-arm-mass-kg = Massa dels braços (kg)
tug-key-leg-drag = Amortiment de la cama (N·m·s)
tug-key-torso-drag = Amortiment del tronc (N·m·s)
tug-key-arm-drag = Amortiment dels braços (kg/s)
tug-key-body-drag = Amortiment del cos (kg/s)
tug-key-to = Valor final
tug-key-at-s = Instant central (s)
tug-key-width-s = Amplada de la rampa (s)
tug-key-pressure-error-m = Error del punt de pressió sota els peus (m)
tug-key-let-up-rad = Quant s'afluixa (rad)
tug-key-quick-pull-rad = Mida d'una estrebada (rad)
tug-key-arm-pull = Llargada relativa dels braços en estirar-ne
tug-key-fast-s = Rampa d'un moviment ràpid (s)
tug-key-medium-s = Rampa d'un moviment mitjà (s)
tug-key-slow-s = Rampa d'un moviment lent (s)
