## The command

annotator-serving = L'anotador és obert al navegador. Cada canvi es desa a l'instant. Atureu-lo amb Ctrl-C.
annotator-serving-unopened = Obriu aquesta adreça amb un navegador d'aquest ordinador. Cada canvi es desa a l'instant. Atureu-lo amb Ctrl-C.

## The list of clips

annotator-list-clips = Continueu un clip
annotator-list-footage = Comenceu un clip a partir d'un vídeo o una foto
annotator-list-empty = En aquesta carpeta no hi ha vídeos, fotos ni clips. Copieu-n'hi un i torneu a carregar la pàgina.
annotator-all-clips = Tots els clips
annotator-cannot-open = No es pot obrir

## The header

annotator-language = Llengua
annotator-step-setup = Gent
annotator-step-lines = Vertical
annotator-step-joints = Articulacions
annotator-step-motion = Seguiment i moments
annotator-next = Següent: { $name }
annotator-undo = Desfés
annotator-redo = Refés
annotator-help = Dreceres
annotator-close = Tanca
annotator-report = Informe
annotator-open-report = Obre l'informe
annotator-working = Treballant…
annotator-cancel = Cancel·la

## Saving

annotator-saved = Desat
annotator-saving = Desant…
annotator-not-saved = No s'ha desat
annotator-retry = Torna-ho a provar
annotator-keep-mine = Afegeix-hi els meus canvis
annotator-drop-mine = Descarta els meus canvis
annotator-changed-elsewhere = El clip s'ha modificat en una altra pestanya o un altre programa. Aquesta és la versió nova.
annotator-trouble-conflict = El clip s'ha modificat en una altra pestanya o un altre programa, i els vostres últims canvis no s'han desat.
annotator-trouble-failed = No s'ha pogut desar. Els últims canvis només són en aquesta pestanya.
annotator-trouble-broken = Els fitxers del clip no es poden llegir. No es desarà res fins que s'arreglin.
annotator-trouble-offline = castell s'ha aturat. El que s'havia desat no s'ha perdut. Per desar els canvis posteriors, no tanqueu la pestanya i torneu-lo a engegar amb --port { $text }.
annotator-report-needs-save = L'informe no es pot fer fins que els canvis s'hagin desat.

## People

annotator-setup-title = Què s'hi veu?
annotator-kind = Tipus
annotator-kind-pilar = Un pilar
annotator-kind-tug = Estirar la corda
annotator-castell = O escriviu-lo
annotator-view = Vista
annotator-view-side = De costat
annotator-view-front = De cara
annotator-outcome = Resultat
annotator-outcome-unset = sense indicar
annotator-outcome-descarregat = descarregat
annotator-outcome-carregat = carregat
annotator-outcome-intent = intent
annotator-outcome-intent-desmuntat = intent desmuntat
annotator-pullers-left = A l'esquerra
annotator-pullers-right = A la dreta
annotator-team = Equip
annotator-team-unset = segons com s'inclina
annotator-team-left = esquerra
annotator-team-right = dreta
annotator-friction = Coeficient de fricció
annotator-people = Qui hi ha?
annotator-people-hint = Les xifres en gris són suposicions. Escriviu-hi les reals: tots els moments de força en depenen.
annotator-name = Nom
annotator-mass = Pes, kg
annotator-height = Alçada, m
annotator-more = Més
annotator-sex = Sexe
annotator-sex-unset = sense indicar
annotator-sex-female = femení
annotator-sex-male = masculí
annotator-age = Edat
annotator-strength = Factor de força
annotator-role = Funció
annotator-role-casteller = fa un pis
annotator-role-climber = va penjat a l'esquena
annotator-held = Cames subjectades per la pinya, el folre o les manilles
annotator-add-climber = Afegeix algú que s'enfila
annotator-remove-person = Treu aquesta persona
annotator-points-removed = Punts esborrats amb qui ha sortit de la llista: { $count }. Podeu recuperar-los amb Desfés.
annotator-not-a-number = «{ $text }» no és un nombre.
annotator-trim = El tros que interessa
annotator-trim-start = Primer fotograma
annotator-trim-end = Últim fotograma
annotator-here = Aquest
annotator-go-there = Ves a aquest fotograma
annotator-clear = Treu
annotator-fps = Fotogrames per segon
annotator-slow-motion = Càmera lenta, vegades

## Lines

annotator-plumb-title = On és la vertical?
annotator-plumb-first = Cliqueu els dos extrems d'alguna cosa ben vertical: una cantonada, el marc d'una porta, un fanal.
annotator-plumb-second = Ara una altra, lluny de la primera: millor a l'altra banda de la imatge.
annotator-plumb-close = Aquestes línies són molt juntes. Si podeu, dibuixeu-ne una altra a l'altra banda de la imatge.
annotator-plumb-enough = Ja n'hi ha prou. Arrossegueu un extrem per ajustar-lo.
annotator-plumb-hint = Un mòbil tort fa l'efecte d'una inclinació. Com més llargues les línies, millor. Si no es veu res de vertical, continueu: les xifres seran més incertes.
annotator-plumb-name = Plomada { $count }
annotator-plumb-draw = Dibuixa una plomada
annotator-lines-show = Mostra-les (fotograma { $frame })
annotator-lines-one-frame = Totes les línies van en un mateix fotograma; tornem al { $frame }.
annotator-length-title = Una mida coneguda (opcional)
annotator-length-hint = Ha de ser tan lluny de la càmera com la gent. Si no n'hi ha cap, l'escala surt de les alçades.
annotator-length-draw = Dibuixa una mida
annotator-length-metres = Llargada, m

## Joints

annotator-where-ankle = Cliqueu l'os del turmell. Si es veuen tots dos, cliqueu entremig.
annotator-where-knee = Cliqueu el mig del genoll, darrere la ròtula. Si es veuen tots dos, entremig.
annotator-where-hip = Cliqueu on gira la cuixa, una mà per sota de la faixa o del cinturó.
annotator-where-shoulder = Cliqueu on gira el braç, just per sota del capdamunt de l'espatlla.
annotator-where-wrist = Cliqueu a la corda, entre les dues mans.
annotator-frame-done = No queda res per marcar
annotator-frame-done-hint = Arrossegueu un punt per ajustar-lo, o una línia per moure tota la persona.
annotator-pinya-hint = No cal marcar el que tapa la pinya. Per marcar qualsevol articulació, trieu-la aquí dalt.
annotator-hide = Tapada
annotator-hide-person = La resta, tapada
annotator-skip-person = Salta la persona
annotator-remove-point = Treu el punt
annotator-confirm = Accepta els punts del fotograma
annotator-nudge-left = Un píxel a l'esquerra
annotator-nudge-right = Un píxel a la dreta
annotator-nudge-up = Un píxel amunt
annotator-nudge-down = Un píxel avall
annotator-look-manual = marcat
annotator-look-tracked = seguit
annotator-look-model = suggerit
annotator-look-imported = importat
annotator-look-interpolated = interpolat
annotator-look-derived = deduït
annotator-look-doubtful = dubtós
annotator-look-hidden = tapat
annotator-look-none = sense marcar
annotator-suggest-title = Suggereix les articulacions
annotator-suggest-no-model = Un model de postura les pot suggerir. Instal·leu-ne un amb: castell model add FITXER
annotator-suggest-spine = Línia pilar amunt
annotator-suggest-spine-hint = Traceu-la des d'on el pilar surt de la pinya, o des dels peus de més avall, fins dalt de l'últim cap.
annotator-suggest-box = Requadra algú
annotator-suggest-box-hint = Dibuixeu un requadre de cap a peus al voltant de: { $name }.
annotator-suggested = Punts suggerits: { $count }. Reviseu-los tots, sobretot els turmells, i arrossegueu els que no toquin.
annotator-suggested-none = El model no hi ha afegit cap punt. Ajusteu més el traç a la persona, o marqueu-los vosaltres.

## Tracking and events

annotator-track-title = Seguiment dels punts
annotator-track-hint = El seguiment porta els vostres punts per tot el clip i mesura com s'ha mogut la càmera.
annotator-track-needs-points = Primer marqueu les articulacions d'un fotograma.
annotator-review-hint = Reproduïu el clip i arrossegueu els punts que hagin lliscat. Només se'n torna a seguir aquell tram.
annotator-track = Fes el seguiment
annotator-track-again = Torna a seguir-ho tot
annotator-retrack = Segueix des de les correccions
annotator-doubtful-count = Trams dubtosos per revisar: { $count }
annotator-nothing-doubtful = No hi ha cap punt dubtós.
annotator-next-doubtful = Següent fotograma dubtós
annotator-events = Moments
annotator-event-start = Inici
annotator-event-aleta = Aleta
annotator-event-fall = Caiguda
annotator-moments = Qui és a dalt, i quan
annotator-moments-hint = Només per a qui puja o baixa durant el clip.
annotator-moment-climbs = S'enfila
annotator-moment-stands = Es posa dret
annotator-moment-descends = Comença a baixar
annotator-moment-leaves = Ja és fora

## The picture and the timeline

annotator-no-picture = No hi ha cap imatge per mostrar.
annotator-frame = Fotograma
annotator-play = Reprodueix
annotator-pause = Atura
annotator-speed = Velocitat
annotator-previous-frame = Fotograma anterior
annotator-next-frame = Fotograma següent
annotator-previous-keyframe = Fotograma anterior amb punts marcats
annotator-next-keyframe = Fotograma següent amb punts marcats
annotator-zoom-in = Amplia
annotator-zoom-out = Redueix
annotator-zoom-fit = Tota la imatge
annotator-zoom-people = Acosta't a la gent
annotator-magnifier = Lupa

## Figures

annotator-risk = { $name }: risc { $text }
annotator-tension = Tensió { $text } N
annotator-guessed = Pes o alçada suposats: { $name }.
annotator-no-points = Aquí encara no hi ha punts.
annotator-after-fall = A partir de la caiguda no es valora res.
annotator-trimmed-away = Aquest fotograma queda fora del tros que interessa.
annotator-missing = Hi falta { $name }.
annotator-filled-in = Aquí hi ha punts interpolats o deduïts.
annotator-weakest = El que pot cedir primer: { $name }.
annotator-figure-risk = Risc, %
annotator-figure-eccentricity = Excentricitat, cm
annotator-figure-folding = Plegament, cm
annotator-figure-suffering = Patiment
annotator-figure-tension = Tensió, N
annotator-figure-slip-left = Fricció necessària, esq.
annotator-figure-slip-right = Fricció necessària, dreta
annotator-figure-mismatch = Discrepància, %
annotator-column-angle = Angle, °
annotator-column-torque = Moment, N·m
annotator-column-suffering = Patiment
annotator-warnings = Avisos: { $count }
annotator-model-caveat = Són xifres d'un model, no cap dictamen de seguretat. Entre parèntesis, l'interval probable.

## Shortcuts

annotator-gesture-drag-point = Arrossegueu un punt per moure'l.
annotator-gesture-drag-limb = Arrossegueu una línia del cos per moure tota la persona.
annotator-gesture-drag-picture = Arrossegueu la imatge per desplaçar-la. Mentre dibuixeu línies, feu-ho amb el botó dret o amb dos dits.
annotator-gesture-wheel = Gireu la roda o pessigueu per ampliar.
annotator-gesture-hold = Manteniu el dit a la imatge per apuntar amb la lupa; aixequeu-lo per marcar l'articulació.
annotator-keys-step = Un fotograma enrere o endavant
annotator-keys-leap = Deu fotogrames enrere o endavant
annotator-keys-ends = Primer o últim fotograma
annotator-keys-play = Reprodueix o atura
annotator-keys-keyframe = Fotograma anterior o següent amb punts marcats
annotator-keys-trim = Comença o acaba el clip aquí
annotator-keys-events = L'aleta, o la caiguda, és aquí
annotator-keys-joint = Articulació de sobre o de sota
annotator-keys-place = Posa l'articulació, per moure-la després
annotator-keys-nudge = Mou el punt un píxel
annotator-keys-hide = L'articulació, o la resta de la persona, queda tapada
annotator-keys-remove = Treu el punt
annotator-keys-track = Fes el seguiment
annotator-keys-doubtful = Següent fotograma dubtós
annotator-keys-confirm = Accepta els punts del fotograma
annotator-keys-undo = Desfés
annotator-keys-redo = Refés
annotator-keys-zoom = Amplia o redueix
annotator-keys-fit = Tota la imatge, o només la gent
annotator-keys-pan = Desplaça la imatge
annotator-keys-magnifier = Activa o desactiva la lupa
annotator-keys-cancel = Deixa l'eina o el punt
annotator-keys-help = Aquesta llista
annotator-key-shift = Maj
annotator-key-ctrl = Ctrl
annotator-key-space = Espai
annotator-key-enter = Retorn
annotator-key-esc = Esc
annotator-key-delete = Supr
annotator-key-backspace = Retrocés
annotator-key-home = Inici
annotator-key-end = Fi
annotator-key-pageup = Re Pàg
annotator-key-pagedown = Av Pàg
