warning-video-cut-short = El vídeo { $file } está cortado: no se puede leer nada después del fotograma { $last }. Los fotogramas anteriores conservan su número. Vuelve a copiarlo de la cámara para tener el resto.
warning-unreadable-files = { $count ->
        [one] Una imagen está dañada o tiene otro tamaño, y su fotograma queda en blanco
       *[other] { $count } imágenes están dañadas o tienen otro tamaño, y sus fotogramas quedan en blanco
    }: { $files }. Los demás fotogramas conservan su número.
warning-unreadable-frames = { $count ->
        [one] No se puede leer el fotograma { $frames } de la grabación.
       *[other] No se pueden leer { $count } fotogramas de la grabación: { $frames }.
    } Los demás conservan su número. Vuelve a copiar la grabación de la cámara.
