## Every page

report-simulated = Simulated: nothing on this page was filmed or measured on real people.
report-footer = These figures come from a model. They are not a safety verdict.
report-warnings = Before you trust these figures
report-person = Person
report-mass = Mass
report-height = Height
report-legs-held = legs held
report-percent = { $number }%
report-the-ankle = ankle
report-the-knee = knee
report-the-hip = hip
report-the-shoulder = shoulder
report-the-wrist = wrist
report-joint-of = { $kind ->
    [level] the { $person }'s { $joint }
    [level-vowel] the { $person }'s { $joint }
    *[name] { $person }'s { $joint }
}
report-stage-pictures = Reading the pictures
warning-pictures-unreadable = Frames that could not be read and are shown without their picture: { $count }, starting at frame { $first }. Check that the footage is whole.

## The player

player-play = Play or pause
player-back = Previous frame
player-forward = Next frame
player-speed = Speed
player-moment = Moment shown
player-frame = Frame
player-picture-of = picture from frame
player-no-picture = no picture
player-outside = Outside this clip
player-skeletons = Skeletons at this moment
player-marked = marked
player-interpolated = interpolated
player-derived = derived
player-not-rated = not rated
player-unknown = unknown
player-needs-scripts = To step through the frames, open this file in a web browser.
