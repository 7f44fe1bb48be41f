stage-suggesting = Buscando a las personas
model-added = Se ha instalado el modelo de postura en { $path }. Ahora el anotador puede sugerir articulaciones, y el seguimiento lo usa para no desviarse.
model-installed = El modelo de postura es { $path }.
model-removed = Se ha borrado { $path }.
model-none = No hay ningún modelo de postura instalado. `castell model add --help` explica cómo conseguir uno.
model-suggested = { $person }: { $count ->
        [one] 1 punto sugerido
       *[other] { $count } puntos sugeridos
    }, { $doubtful } en duda
model-unseen = { $person }: no se ve
model-review = Los puntos sugeridos pueden desviarse el ancho de una mano, o más. Revísalos uno a uno con `castell annotate` antes de analizar el clip.
