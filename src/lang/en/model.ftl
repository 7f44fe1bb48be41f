stage-suggesting = Looking for people
model-added = Installed the pose model as { $path }. The annotator can now suggest joints, and tracking uses it against drift.
model-installed = The pose model is { $path }.
model-removed = Removed { $path }.
model-none = No pose model is installed. `castell model add --help` says how to get one.
model-suggested = { $person }: { $count ->
        [one] 1 point suggested
       *[other] { $count } points suggested
    }, { $doubtful } doubtful
model-unseen = { $person }: not seen
model-review = Suggested points can be a hand's width out, or more. Check each one with `castell annotate` before you analyse the clip.
