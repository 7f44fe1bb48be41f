import-summary = Llegit com a { $format }. Punts: { $points }, de { $people }. { $clip } ara va del fotograma { $first } al { $last }.
import-kept = Punts que havíeu col·locat o amagat, i que queden com eren: { $count }.
import-next = Reviseu el pes i l'alçada de cada persona al clip i passeu-hi castell analyze.
export-summary = S'ha escrit { $file }
warning-import-first-frame = El número de fotograma més baix del fitxer, { $lowest }, s'ha pres com a fotograma { $frame }. Si compta d'una altra manera, indiqueu el número del primer fotograma de la gravació amb --first-frame.
warning-import-unrelated-pictures = Les imatges tenen mides diferents, així que no són fotogrames d'una mateixa gravació. S'han numerat per ordre i s'ha buscat en cadascuna per separat; les velocitats i les previsions no hi tenen sentit. Trieu les persones d'una imatge amb --pick.
warning-import-unnumbered-pictures = Els noms de les imatges no porten número de fotograma, així que s'han numerat des de 0 per ordre de nom.
warning-import-dated-pictures = Els noms com ara { $name } porten una data o una hora i cap fotograma, així que les imatges s'han pres com a fotogrames seguits, i les velocitats poden ser errònies. Si estan a intervals iguals, indiqueu-ne la freqüència amb --fps. Si no, anomeneu cadascuna amb el número del seu fotograma. Si ja acaben amb aquest número, indiqueu --first-frame 0.
warning-import-unreadable-files = { $file } no és un fitxer de punts llegible, i el seu fotograma no té punts (fitxers així: { $count }).
warning-import-skeleton-guessed = Els 25 punts estan disposats com els de BODY_25, i així s'han llegit. Si són de BODY_25B, indiqueu --skeleton body25b.
warning-import-joints-missing = No s'ha pres cap punt per a: { $joints }. Si algun de { $parts } és una d'aquestes articulacions, digueu-ho amb --map PUNT=ARTICULACIÓ.
warning-import-plane = Els marcadors són en 3D i s'han projectat al pla { $plane }, pres com a vista de costat. Trieu-ne un altre amb --plane.
warning-import-pixels = El fitxer diu metres però conté píxels, com els fitxers _px_ de Sports2D, i s'ha llegit en píxels amb la y cap avall. Si no és així, indiqueu --units.
warning-import-upside-down = Les espatlles queden sota els malucs. Si en aquesta taula la y creix cap amunt, indiqueu --units px-up.
warning-import-interpolated = Punts que CVAT havia interpolat entre fotogrames clau i que s'han deixat fora: { $count }. Els buits curts s'omplen en analitzar el clip; castell track omple els llargs a partir de la gravació.
warning-import-unconfident = Punts deixats fora per una confiança inferior a { $least }: { $count }. Canvieu-ho amb --min-confidence.
warning-import-bystanders = Persones preses: { $taken }, la primera a x = { $x } al fotograma { $frame }. Deixades fora com a públic: fins a { $count } per fotograma. Trieu-ne d'altres amb --near X o --pick ID, o indiqueu --tug si estiren la corda.
warning-import-other-pilar = Hi ha més persones l'una sobre l'altra a x = { $x } al fotograma { $frame }. Per prendre aquestes, indiqueu --near { $x }.
warning-import-not-found = { $person } s'ha trobat en { $found } dels { $frames } fotogrames amb punts. Reviseu la resta amb castell annotate.
warning-import-no-fps = El fitxer no té freqüència de fotogrames. Si el clip no la treu d'un vídeo, se suposaran 30 fps: indiqueu --fps.
warning-import-other-table = { $taken } ja existeix i no s'ha tocat, així que els punts són a { $file }.
warning-export-doubtful = Punts deixats fora perquè estan pendents de revisió: { $count }. Reviseu-los amb castell annotate.
warning-export-assumed = Una sola càmera no veu { $unseen ->
    [sideways] l'esquerra i la dreta dels castellers (Z)
    [fore-aft] endavant i enrere (X)
   *[diagonal] què s'hi acosta o se n'allunya (part de X i de Z)
    }. Aquesta direcció és suposada, no mesurada: és com en un pilar habitual, o plana per a qui s'enfila i on falta un punt. Una segona càmera la mesura.
warning-export-no-depth = Punts sense la distància a la càmera principal mesurada, que s'escriuen amb la de l'articulació més baixa: { $count }. Són de qui s'enfila, o al seu fotograma hi falta un punt.
warning-export-faces-back = X va cap a la dreta de la imatge: els castellers miren cap a −X i Z va cap a la seva esquerra. Perquè X vagi endavant, poseu `azimuth_deg = 180` al clip.
warning-import-unused-columns = No s'han fet servir aquestes columnes: { $columns }. Si alguna dona el fotograma, el temps, la persona, el vídeo o una confiança, anomeneu-la frame, time_s, person, video o PUNT_score.
warning-import-rows-in-order = No consta ni el fotograma ni el temps, i les files s'han numerat per ordre des del fotograma 0. Si se n'ha saltat cap, afegiu-hi una columna frame o time_s.
warning-import-milliseconds = Els temps de { $column } estan massa separats per ser segons, i s'han llegit com a mil·lisegons. Si són segons, anomeneu la columna time_s.
warning-import-placeholders = S'han deixat fora els punts a -1, 9999 o semblants, que és com les eines escriuen un punt que falta: { $count }.
warning-import-points-from-zero = S'ha suposat que els números dels punts es compten des de 0. Si es compten des d'1, anomeneu les articulacions amb --map.
warning-import-turned-upright = Les espatlles quedaven sota els malucs, i s'ha suposat que la y creix cap avall, com als punts en metres de MediaPipe.
warning-import-starts-later = Els números de fotograma tornen a començar però els temps no, i la primera fila s'ha pres com el fotograma { $frame }. Per guiar-vos pels números, indiqueu --first-frame.
warning-import-climber = { $person } s'enfila pel pilar sense posar-s'hi dret a dalt, i s'ha afegit com a algú que va penjat a l'esquena. Comproveu-ho amb castell annotate.
warning-export-gaps = Angles desconeguts, escrits com a NaN: { $count }. OpenSim els carrega, però per als seus filtres i splines cal omplir-los o retallar-los.
warning-import-other-sheets = Els punts surten del full { $taken }, i no s'han fet servir aquests: { $others }. Per agafar-ne un altre, poseu-lo al davant.
warning-import-whole-seconds = Els temps de { $column } són nombres enters, i s'han llegit com a segons. Si són fotogrames, anomeneu la columna frame.
warning-import-sparse-times = Hi ha { $rate } temps per segon, i cadascun s'ha pres com el fotograma següent. Si la gravació té més fotogrames, els punts no hi encaixaran: indiqueu --fps o --media.
warning-import-time-origin = Els temps no compten des de l'inici de la gravació, i per això el primer, { $seconds } s, s'ha pres com a fotograma 0. Si no ho és, afegiu una columna frame.
warning-import-per-cent = Les confiances passen molt d'1, i per això s'han llegit com a percentatges.
warning-import-unknown-points = No s'han fet servir aquests punts: { $parts }. Si algun és una articulació, corregiu-ne el nom o doneu --map PUNT=ARTICULACIÓ.
warning-import-on-nobody = No es veu mai que siguin damunt de ningú ni que portin ningú, però s'han conservat: { $people }. Per deixar fora un espectador, trieu els altres amb --pick; a qui s'enfila, poseu-li role = "climber".
warning-import-numbered-people = { $first } i { $second } no poden ser d'un mateix cos, i cada número s'ha pres com una persona. Si són costats, anomeneu-los genoll esquerre, genoll dret, etc.
warning-import-one-picture = Res del fitxer no dona el fotograma, i s'ha pres com una sola imatge, al fotograma 0. Si és una llista de fotogrames, poseu a cadascun una clau frame. Si el nom dona el fotograma, importeu la carpeta que el conté.
warning-import-names-are-times = Els noms com ara { $name } s'han llegit com a temps. Si no ho són, anomeneu cada fotograma amb el seu número enter.
warning-import-frames-far-apart = Els números com ara { $name } s'han llegit com a fotogrames, però estan tan separats com si fossin mil·lisegons. Si ho són, acabeu-los amb ms, com a 40ms; altrament, tot moviment semblarà molt més lent del que era.
warning-import-timecode = Els temps de { $column } s'han llegit com a codis de temps, que acaben en fotogrames. Si acaben en centèsimes, escriviu-los com 0:01:02.50.
warning-import-centred = S'ha suposat que els píxels es compten des del centre de la imatge, com a Kinovea si no se'n mou l'origen. Comproveu-ho amb castell annotate, o importeu el .kva de Kinovea.
warning-import-other-size = Els punts són d'imatges de { $own } píxels, i les de --media en fan { $footage }, de manera que no hi encaixaran. Torneu-los a exportar sense canviar la mida, o indiqueu aquelles imatges amb --media.
warning-import-off-picture = Punts que queden fora de la imatge: { $count }. Si es compten des del centre, indiqueu --size o --media. Amb qualsevol altre origen, exporteu els píxels de la imatge mateixa, com els del .kva de Kinovea.
warning-import-predictions = No hi ha cap tasca anotada, i s'han pres les prediccions del model. Comproveu-les amb castell annotate.
