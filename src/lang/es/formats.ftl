import-summary = Leído como { $format }. Puntos: { $points }, de { $people }. { $clip } va ahora del fotograma { $first } al { $last }.
import-kept = Puntos que había colocado u ocultado, y que quedan como estaban: { $count }.
import-next = Revise el peso y la altura de cada persona en el clip y pásele castell analyze.
export-summary = Se ha escrito { $file }
warning-import-first-frame = El número de fotograma más bajo del archivo, { $lowest }, se ha tomado como fotograma { $frame }. Si cuenta de otro modo, indique el número del primer fotograma de la grabación con --first-frame.
warning-import-unrelated-pictures = Las imágenes tienen tamaños distintos, así que no son fotogramas de una misma grabación. Se han numerado por orden y se ha buscado en cada una por separado; las velocidades y las previsiones no tienen sentido en ellas. Elija a las personas de una imagen con --pick.
warning-import-unnumbered-pictures = Los nombres de las imágenes no llevan número de fotograma, así que se han numerado desde 0 por orden de nombre.
warning-import-dated-pictures = Los nombres como { $name } llevan una fecha o una hora y ningún fotograma, así que las imágenes se han tomado como fotogramas seguidos, y las velocidades pueden ser erróneas. Si están a intervalos iguales, indique su frecuencia con --fps. Si no, nombre cada una con el número de su fotograma. Si ya terminan en ese número, indique --first-frame 0.
warning-import-unreadable-files = { $file } no es un archivo de puntos legible, y su fotograma no tiene puntos (archivos así: { $count }).
warning-import-skeleton-guessed = Los 25 puntos están dispuestos como los de BODY_25, y así se han leído. Si son de BODY_25B, indique --skeleton body25b.
warning-import-joints-missing = No se ha tomado ningún punto para: { $joints }. Si alguno de { $parts } es una de esas articulaciones, dígalo con --map PUNTO=ARTICULACIÓN.
warning-import-plane = Los marcadores están en 3D y se han proyectado en el plano { $plane }, tomado como vista de lado. Elija otro con --plane.
warning-import-pixels = El archivo dice metros pero contiene píxeles, como los archivos _px_ de Sports2D, y se ha leído en píxeles con la y hacia abajo. Si no es así, indique --units.
warning-import-upside-down = Los hombros quedan bajo las caderas. Si en esta tabla la y crece hacia arriba, indique --units px-up.
warning-import-interpolated = Puntos que CVAT había interpolado entre fotogramas clave y que se han dejado fuera: { $count }. Los huecos cortos se rellenan al analizar el clip; castell track rellena los largos a partir de la grabación.
warning-import-unconfident = Puntos dejados fuera por una confianza inferior a { $least }: { $count }. Cámbielo con --min-confidence.
warning-import-bystanders = Personas tomadas: { $taken }, la primera en x = { $x } en el fotograma { $frame }. Dejadas fuera como público: hasta { $count } por fotograma. Elija otras con --near X o --pick ID, o indique --tug si tiran de la cuerda.
warning-import-other-pilar = Hay más personas una sobre otra en x = { $x } en el fotograma { $frame }. Para tomar esas, indique --near { $x }.
warning-import-not-found = { $person } se ha encontrado en { $found } de los { $frames } fotogramas con puntos. Revise el resto con castell annotate.
warning-import-no-fps = El archivo no tiene frecuencia de fotogramas. Si el clip no la saca de un vídeo, se supondrán 30 fps: indique --fps.
warning-import-other-table = { $taken } ya existe y no se ha tocado, así que los puntos están en { $file }.
warning-export-doubtful = Puntos dejados fuera porque están pendientes de revisión: { $count }. Revíselos con castell annotate.
warning-export-assumed = Una sola cámara no ve { $unseen ->
    [sideways] la izquierda y la derecha de los castellers (Z)
    [fore-aft] adelante y atrás (X)
   *[diagonal] lo que se le acerca o se aleja (parte de X y de Z)
    }. Esa dirección es supuesta, no medida: es como en un pilar habitual, o plana para quien trepa y donde falta un punto. Una segunda cámara la mide.
warning-export-no-depth = Puntos sin la distancia a la cámara principal medida, que se escriben con la de la articulación más baja: { $count }. Son de quien trepa, o en su fotograma falta un punto.
warning-export-faces-back = X va hacia la derecha de la imagen: los castellers miran hacia −X y Z va hacia su izquierda. Para que X vaya hacia delante, ponga `azimuth_deg = 180` en el clip.
warning-import-unused-columns = No se han usado estas columnas: { $columns }. Si alguna da el fotograma, el tiempo, la persona, el vídeo o una confianza, llámela frame, time_s, person, video o PUNTO_score.
warning-import-rows-in-order = No consta ni el fotograma ni el tiempo, y las filas se han numerado por orden desde el fotograma 0. Si se ha saltado alguno, añada una columna frame o time_s.
warning-import-milliseconds = Los tiempos de { $column } están demasiado separados para ser segundos, y se han leído como milisegundos. Si son segundos, llame a la columna time_s.
warning-import-placeholders = Se han dejado fuera los puntos en -1, 9999 o similares, que es como las herramientas escriben un punto que falta: { $count }.
warning-import-points-from-zero = Se ha supuesto que los números de los puntos se cuentan desde 0. Si se cuentan desde 1, nombre las articulaciones con --map.
warning-import-turned-upright = Los hombros quedaban bajo las caderas, y se ha supuesto que la y crece hacia abajo, como en los puntos en metros de MediaPipe.
warning-import-starts-later = Los números de fotograma empiezan de nuevo pero los tiempos no, y la primera fila se ha tomado como el fotograma { $frame }. Para guiarse por los números, indique --first-frame.
warning-import-climber = { $person } trepa por el pilar sin ponerse de pie arriba, y se ha añadido como alguien que va colgado de la espalda. Compruébelo con castell annotate.
warning-export-gaps = Ángulos desconocidos, escritos como NaN: { $count }. OpenSim los carga, pero para sus filtros y splines hay que rellenarlos o recortarlos.
warning-import-other-sheets = Los puntos salen de la hoja { $taken }, y no se han usado estas: { $others }. Para tomar otra, póngala delante.
warning-import-whole-seconds = Los tiempos de { $column } son números enteros, y se han leído como segundos. Si son fotogramas, llame frame a la columna.
warning-import-sparse-times = Hay { $rate } tiempos por segundo, y cada uno se ha tomado como el fotograma siguiente. Si la grabación tiene más fotogramas, los puntos no encajarán en ella: indique --fps o --media.
warning-import-time-origin = Los tiempos no cuentan desde el inicio de la grabación, así que el primero, { $seconds } s, se ha tomado como fotograma 0. Si no lo es, añada una columna frame.
warning-import-per-cent = Las confianzas pasan mucho de 1, así que se han leído como porcentajes.
warning-import-unknown-points = No se han usado estos puntos: { $parts }. Si alguno es una articulación, corrija su nombre o indique --map PUNTO=ARTICULACIÓN.
warning-import-on-nobody = Nunca se ve que estén sobre nadie ni que carguen a nadie, pero se han conservado: { $people }. Para dejar fuera a un espectador, elija a los demás con --pick; a quien trepa, póngale role = "climber".
warning-import-numbered-people = { $first } y { $second } no pueden ser de un mismo cuerpo, y cada número se ha tomado como una persona. Si son lados, llámelos rodilla izquierda, rodilla derecha, etc.
warning-import-one-picture = Nada en el archivo da el fotograma, y se ha tomado como una sola imagen, en el fotograma 0. Si es una lista de fotogramas, ponga a cada uno una clave frame. Si su nombre da el fotograma, importe la carpeta que lo contiene.
warning-import-names-are-times = Los nombres como { $name } se han leído como tiempos. Si no lo son, nombre cada fotograma con su número entero.
warning-import-frames-far-apart = Los números como { $name } se han leído como fotogramas, pero están tan separados como si fueran milisegundos. Si lo son, termínelos con ms, como en 40ms; de lo contrario, todo movimiento parecerá mucho más lento de lo que fue.
warning-import-timecode = Los tiempos de { $column } se han leído como códigos de tiempo, que acaban en fotogramas. Si acaban en centésimas, escríbalos como 0:01:02.50.
warning-import-centred = Se ha supuesto que los píxeles se cuentan desde el centro de la imagen, como en Kinovea si no se mueve su origen. Compruébelo con castell annotate, o importe el .kva de Kinovea.
warning-import-other-size = Los puntos son de imágenes de { $own } píxeles, y las de --media tienen { $footage }, así que no encajarán. Vuelva a exportarlos sin cambiar el tamaño, o indique esas imágenes con --media.
warning-import-off-picture = Puntos que quedan fuera de la imagen: { $count }. Si se cuentan desde el centro, indique --size o --media. Con cualquier otro origen, exporte los píxeles de la propia imagen, como los del .kva de Kinovea.
warning-import-predictions = No hay ninguna tarea anotada, y se han tomado las predicciones del modelo. Compruébelas con castell annotate.
