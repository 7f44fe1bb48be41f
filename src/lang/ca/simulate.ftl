stage-simulating = Simulant
simulate-chain = { $links ->
    [one] Una barra
    *[other] Una cadena de { $links } barres
    }, seguida durant { $time }.
simulate-falls = Segons el model, cau: { $joint } cedeix al cap de { $time }, { $towards ->
    [forward] endavant
    [back] enrere
    [left] cap a la seva esquerra
   *[right] cap a la seva dreta
    }.
simulate-tires = Ara bé, amb aquesta càrrega, { $joint } es quedaria sense força al cap d'uns { $time }.
simulate-holds = Segons el model, aguanta i s'assenta en { $time }.
simulate-recovers = Segons el model, aguanta i s'assenta { $time } després de l'empenta.
simulate-unsettled = Al cap de { $time } ni ha caigut ni s'ha assentat.
simulate-margin = L'empenta més forta que aguanta dins el temps simulat és { $factor } vegades aquesta.
simulate-start = Postura inicial: excentricitat { $e } m, plegament { $folding } m.
simulate-start-suffering = Patiment { $s }.
simulate-chain-method = Barres amb molles i amortidors, pel mètode de Newmark
simulate-pilar-method = Castellers que reaccionen amb retard i tenen una força limitada
simulate-not-checked = Si no s'han indicat, les forces són mitjanes d'adults, també per a la canalla. El model no s'ha contrastat amb caigudes reals: no és cap dictamen de seguretat.
simulate-one-run = És una sola simulació, d'una sola postura. No s'hi ha variat res, i per això no dona cap risc ni cap interval.
simulate-assumed = El pes o l'alçada són suposats per a: { $people }.
simulate-measure = Indiqueu-ne el pes i l'alçada reals, i torneu-la a executar.
simulate-do-not-try = No ho proveu amb un pilar de debò. Canvieu la postura, les persones o l'empenta, i torneu-la a executar.
simulate-run-longer = Doneu-li més temps simulat.
simulate-film = Filmeu el pilar de debò: l'informe mostra quant marge té cada articulació.
simulate-link = barra { $number }
simulate-angles = Angles des de la vertical
simulate-view = { $from ->
    [right] Des de la seva dreta
    [left] Des de la seva esquerra
   *[front] De cara
    }
simulate-rightward = { $from ->
    [right] endavant
    [left] enrere
   *[front] cap a la seva esquerra
    }
simulate-trunks = Angles dels troncs des de la vertical, { $from ->
    [front] de costat
   *[side] endavant i enrere
    }
simulate-eccentricity = Excentricitat
simulate-suffering = Patiment
simulate-limit = límit
simulate-push = empenta
simulate-starting-pose = La postura inicial
simulate-signs = θ i el moment de força són negatius quan la barra o la seva càrrega s'inclinen a la dreta.
simulate-offset = Desplaçament (m)
simulate-torque = Moment de força (N·m)
simulate-assumptions = Els valors emprats
