stage-simulating = Simulating
simulate-chain = { $links ->
    [one] One link
    *[other] A chain of { $links } links
    }, followed for { $time }.
simulate-falls = In the model it falls: { $joint } gives way at { $time }, { $towards ->
    [forward] forward
    [back] back
    [left] to their left
   *[right] to their right
    }.
simulate-tires = Under this load, though, { $joint } would run out of strength at about { $time }.
simulate-holds = In the model it holds, and settles in { $time }.
simulate-recovers = In the model it holds, and settles { $time } after the push.
simulate-unsettled = After { $time } it has neither fallen nor settled.
simulate-margin = The largest push that it stands within the simulated time is { $factor } times this one.
simulate-start = Starting pose: eccentricity { $e } m, folding { $folding } m.
simulate-start-suffering = Suffering { $s }.
simulate-chain-method = Links with springs and dampers, by Newmark's scheme
simulate-pilar-method = Castellers who react late and have limited strength
simulate-not-checked = Unless they were given, strengths are adult averages, for children too. The model has not been checked against real falls: it is not a safety verdict.
simulate-one-run = This is one run from one pose. Nothing was varied, so it gives no risk and no range.
simulate-assumed = The weight or the height is assumed for: { $people }.
simulate-measure = Give their real weights and heights, and run it again.
simulate-do-not-try = Do not try this on a real pilar. Change the pose, the people or the push, and run it again.
simulate-run-longer = Give it more simulated time.
simulate-film = Film the real pilar: its report shows how much room each joint has.
simulate-link = link { $number }
simulate-angles = Angles from the vertical
simulate-view = { $from ->
    [right] From their right
    [left] From their left
   *[front] From the front
    }
simulate-rightward = { $from ->
    [right] forward
    [left] back
   *[front] to their left
    }
simulate-trunks = Trunks' angles from the vertical, { $from ->
    [front] sideways
   *[side] fore and aft
    }
simulate-eccentricity = Eccentricity
simulate-suffering = Suffering
simulate-limit = limit
simulate-push = push
simulate-starting-pose = The starting pose
simulate-signs = θ and the torque are negative when the link or its load leans to the right.
simulate-offset = Offset (m)
simulate-torque = Torque (N·m)
simulate-assumptions = The values used
