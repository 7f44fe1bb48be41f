## Warnings

warning-team-guessed = { $person } has no team, and was put in the { $side ->
    [left] left
    *[right] right
} one by the way they lean.
    .cure = Give each person a `team`.
    .page-cure = Choose each person's team under People.
warning-teams-swapped = The team called left pulls to the right of the picture, or the other way round. Each keeps the name that you gave it;
    .cure = check `team`.
    .page-cure = check each person's team.
warning-one-team = Only the { $side ->
    [left] left
    *[right] right
} team is in view, so nothing checks its estimate of the tension, and nothing is known of the other team's footing.
warning-puller-unmarked = { $person } has no points, so their team's pull cannot be added up. Mark them, or take them off the roster if they did not pull.
warning-tension-unknown = The tension is unknown in { $count } of { $total } frames, in which neither team has all its points.
    .cure = The columns missing_person and missing_joint of frames.csv say what to mark.
    .page-cure = Mark the points that are missing there.
parameter-azimuth-deg = Camera's azimuth (°)
warning-oblique-uncalibrated = The match is filmed obliquely, and its perspective is corrected only in part, so the teams' pulls may differ and the rope may seem to slope.
    .cure = Draw two plumb lines, one on each side, and set `focal_px`.
    .page-cure = Draw two plumb lines, one on each side.
warning-level-rope = Frames in which the rope is taken as level, because too few wrists show its slope: { $count }. Each degree that it really slopes changes the pull by about 1%.
warning-teams-mismatch = The two teams' pulls should be equal, and differ by { $percent }% on average. Check the masses, the plumb lines, and that everyone on the rope is on the roster.
warning-team-pushing = Frames in which a team seems to push the rope: { $count }. It was slack then, or they were stepping, and balance says little about the tension.
warning-forces-unsmoothed = Without smoothing, any jitter of the points counts as acceleration, and so as force. The bands do not include that.
warning-move-under-way = Move { $number } is { $percent }% done when the game starts, and the players start at rest there.
    .cure = Give it an `at_s` of at least three times its `width_s`.
    .page-cure = Let it come later, by at least three times its width.
warning-move-too-late = The game ends before move { $number } does.
    .cure = Give it a longer `duration_s`.
    .page-cure = Make the game longer.

## Figures

tug-stage-frames = Balancing the pullers
tug-stage-play-outs = Playing out the strategies
tug-stage-sweeps = Playing the games
tug-title = Tug of war
tug-tension = Tension
tug-slip = Friction needed
tug-mismatch = Mismatch
tug-travel = Rope's travel
tug-pull = Pull
tug-share = Share
tug-stance = Stance
tug-hip = Hip bend
tug-torso = Torso's acceleration
tug-team-left = Left team
tug-team-right = Right team
tug-leg = Leg
tug-arm = Arm
tug-knee-torque = Knee torque
tug-hip-torque = Hip torque
tug-angles = Stance, and hip bend dashed
tug-effort = Share of the joint's strength
tug-handicap = Player 2's handicap
tug-peak = peak
tug-peak-tension = Highest tension
tug-mismatch-note = between the teams, on average
tug-to-the-left = to the left
tug-to-the-right = to the right
tug-sides = { $left } against { $right }
tug-event-start = start
tug-event-fall = fall
tug-missing = Not known in this frame: { $joint }.
tug-after-fall = After the fall: this frame does not count.

## Findings. $who is one of the next three, at the start of a sentence.

tug-the-left = The left team
tug-the-right = The right team
tug-player = Player { $number }
tug-mishap-slips = { $who } slips
tug-mishap-stumbles = { $who } stumbles
tug-mishap-lifts-off = { $who } is lifted off the ground
tug-mishap-falls = { $who } falls to the ground
tug-mishap-rope-breaks = The rope breaks
tug-finding-at = { $what } at { $time }.
tug-finding-expected = { $what } at { $time }, going by the limits that you gave.
tug-finding-advantage = { $who } needs more friction: { $more } against { $less }.
tug-finding-even = Both sides need the same friction: { $friction }.
tug-finding-needs = { $who } needs a friction of { $friction }.
tug-finding-tension = The tension is { $tension }.
tug-finding-peak = The tension peaks at { $tension }, at { $time }.
tug-finding-partly-known = Only { $known } of { $total } frames are fully known, and the figures cover only what was seen.
tug-finding-peak-seen = The highest tension seen is { $tension }, at { $time }; the true peak may be higher.
tug-finding-rope = That is { $share } of the rope's strength of { $strength }.
tug-finding-slack = The rope is slack.
tug-finding-slack-cure = Shorten it, or move the players apart.
tug-finding-invalid = The model needs fixed feet and a whole rope, so nothing from { $time } on is valid, nor any peak that comes later.
tug-finding-unheld = So this deadlock could not be held.
tug-finding-no-slip = Nobody slips at a friction of { $friction }.
tug-finding-no-slip-seen = No team needs more than your friction of { $friction } in the frames in which it is known.
tug-finding-no-friction = The game gives no friction, so slipping is not judged.
tug-game-caveat = This is a model of two players with the figures that were given or assumed. It has not been checked against real matches.
tug-finding-no-friction-cure = Give it the friction of the ground.
tug-finding-unknown = The tension is unknown in every frame.
tug-finding-move = { $who } could try “{ $strategy }”: in the model, the other then slips first at a friction of { $from } to { $to }.
tug-finding-from-rest = These moves start from rest, so their frictions differ from those of the match, in which the teams were moving.

## A match's page

tug-pullers-now = Each puller, at this moment
tug-pullers = Each puller, over the match
tug-pullers-about = Means of the pull, the share and the angles; peaks of the torques and the friction.
tug-what-if = What each team could do from here
tug-what-if-about = A model, not a measurement: each team as one body at rest in this pose, while the other only holds. A shorter time is a quicker move.
tug-what-if-slips = Others slip first at friction
tug-what-if-stumbles = Others stumble first at rad/s²
tug-what-if-own = Own friction needed
tug-what-if-failure = With your limits
tug-strategy-hold = Hold
tug-strategy-let-up = Let up
tug-strategy-quick-pull = Quick pull
tug-strategy-arm-pull = Arm pull
tug-live-from = From frame
tug-live-nearest = This frame was not played out. The nearest that was is
tug-live-no-fit = The model cannot be fitted to this frame.
tug-live-assumed = The team that is not measured is assumed to be a copy of the other.
tug-live-never = no
tug-live-nothing = Nothing fails
tug-rests-on = What these figures rest on
tug-roster = The pullers
tug-parameters = Every number used
tug-bands = Each band holds the middle 90% of { $count } variations of the points, the masses, the vertical and the pressure under the feet.
tug-caveat-balance = No force was measured.
tug-balance = Each pull is the one that balances that body about its ankle, with both feet as one and no hand on the ground.
tug-caveat-jerks = Smoothing flattens quick jerks, so the true peak may be higher. Do not choose a rope by it.
tug-caveat-tested = The method has been checked on simulated matches only.
tug-means-tension = The force in the rope between the teams: the mean of what each team's balance gives. 1000 N is the weight of about 100 kg.
tug-means-slip = The force along the ground over the force into it. Feet slip when it passes the friction coefficient of their shoes on that ground.
tug-means-mismatch = The left team's pull less the right's, over the tension. A rope pulls both alike, so this shows the error, not who is winning.
tug-means-stance = The angle from the ground to the line from ankle to hip: 90° is upright, and less leans back.
tug-means-hip = How far the trunk bends forward from that line.
tug-means-torso = The trunk's forward angular acceleration; for a team, that of whoever has the most. Too much forces a step: a stumble.
tug-means-share = A puller's part of their team's pull.
tug-means-travel = How far the hands have moved to the right since the first frame.

## A game's page

tug-game-static = deadlock
tug-game-dynamic = dynamic game
tug-player-label = Player { $number }
tug-both-players = Both players
tug-move = Move { $number }
tug-failures = In order, had the feet stayed put
tug-rest-pose = pose at rest
tug-invalid = no longer valid
tug-impasse = This game has no result.
tug-impasse-collapses = There is no equilibrium: a player sinks to the ground. Give them less mass or lean, or more stiffness.
tug-impasse-players-cross = There is no equilibrium: the players end up past each other. Move them apart.
tug-impasse-no-equilibrium = There is no equilibrium that the players would stay in. Give them more stiffness, or the rope more length.
tug-impasse-too-stiff = Its motion is too quick to follow. Lower the stiffnesses or the drags, or raise the inertias.
tug-sweep-crossing = The advantage changes hands at { $values }.
tug-sweep-impasses = Values with no result, which are left out: { $count }.
tug-sweep-invalid = Values at which someone slips or falls or the rope breaks: { $count }. What follows that is not valid; sweep.csv says when.
tug-sweep-pose = The players at the last value, and dotted at the first.
tug-sweep-peaks = The plots show each game's peaks.

## Keys of a game and of a clip's [tug] table

tug-key-friction = Friction coefficient
tug-key-stumble-rad-s2 = Stumbling threshold (rad/s²)
tug-key-rope-strength-n = Rope's strength (N)
tug-key-gravity = Gravity (m/s²)
tug-key-rope-stiffness = Rope's stiffness (N/m)
tug-key-rope-length-m = Rope's length (m)
tug-key-mass-kg = Mass (kg)
tug-key-stance-rad = Stance at rest (rad)
tug-key-hip-rad = Hip bend at rest (rad)
tug-key-arm-activation = Arm activation
tug-key-leg-activation = Leg activation
tug-key-distance-m = From the middle to the feet (m)
tug-key-ground-m = Height of the ground (m)
tug-key-leg-length-m = Leg's length (m)
tug-key-torso-length-m = Torso's length (m)
tug-key-arm-length-m = Arm's length (m)
tug-key-leg-stiffness = Leg's stiffness (N)
tug-key-arm-stiffness = Arm's stiffness (N)
tug-key-stance-stiffness = Stance's stiffness (N·m/rad)
tug-key-hip-stiffness = Hip's stiffness (N·m/rad)
tug-key-leg-inertia = Leg's inertia (kg·m²)
tug-key-torso-inertia = Torso's inertia (kg·m²)
tug-key-arm-mass-kg = Arms' mass (kg)
tug-key-leg-drag = Leg's drag (N·m·s)
tug-key-torso-drag = Torso's drag (N·m·s)
tug-key-arm-drag = Arms' drag (kg/s)
tug-key-body-drag = Body's drag (kg/s)
tug-key-to = Final value
tug-key-at-s = Time of its middle (s)
tug-key-width-s = Width of the ramp (s)
tug-key-pressure-error-m = Error of the pressure's place under the feet (m)
tug-key-let-up-rad = Size of a let-up (rad)
tug-key-quick-pull-rad = Size of a quick pull (rad)
tug-key-arm-pull = Arms' length after an arm pull, as a share
tug-key-fast-s = Ramp of a fast move (s)
tug-key-medium-s = Ramp of a medium move (s)
tug-key-slow-s = Ramp of a slow move (s)
