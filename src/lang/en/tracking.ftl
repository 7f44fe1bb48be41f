stage-tracking-forward = Tracking forward
stage-tracking-backward = Tracking backward
track-with-model = Using the pose model to keep the points on the body. Without it (--no-model), tracking is quicker.
track-done = Tracked points saved in { $file }: { $count }. Doubtful: { $doubtful }.
track-camera = The camera's motion was measured in { $reliable } of { $frames } frames. It rolled by up to { $roll }°.
track-review = { $count ->
        [one] One stretch is doubtful, and is not analysed.
       *[other] { $count } stretches are doubtful, and are not analysed.
    } Correct a point in each with `castell annotate`:
track-stretch = { $person }, { $joint }: { $count ->
        [one] frame { $first }
       *[other] frames { $first }–{ $last }
    }
warning-tracking-cut = { $count ->
        [one] The footage has a cut, or loses its background for good, at frame { $frame }.
       *[other] The footage has { $count } cuts or losses of its background, the first at frame { $frame }.
    } Points and plumb lines do not carry across a cut. Trim the clip to one shot.
warning-tracking-no-background = The camera's motion could not be measured in { $count ->
        [one] frame { $frame }
       *[other] { $count } frames, from frame { $frame }
    }: too little still background is in view. Film with buildings or trees behind, or from a tripod.
