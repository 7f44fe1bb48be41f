warning-video-cut-short = El vídeo { $file } està tallat: no se'n pot llegir res després del fotograma { $last }. Els fotogrames anteriors conserven el número. Torneu-lo a copiar de la càmera per tenir-ne la resta.
warning-unreadable-files = { $count ->
        [one] Una imatge està malmesa o té una altra mida, i el seu fotograma queda en blanc
       *[other] { $count } imatges estan malmeses o tenen una altra mida, i els seus fotogrames queden en blanc
    }: { $files }. Els altres fotogrames conserven el número.
warning-unreadable-frames = { $count ->
        [one] No es pot llegir el fotograma { $frames } de la gravació.
       *[other] No es poden llegir { $count } fotogrames de la gravació: { $frames }.
    } Els altres conserven el número. Torneu a copiar la gravació de la càmera.
