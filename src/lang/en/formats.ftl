import-summary = Read as { $format }. Points: { $points }, of { $people }. { $clip } now spans frames { $first } to { $last }.
import-kept = Points that you had placed or hidden, and that stay as they were: { $count }.
import-next = Check each person's mass and height in the clip, then run castell analyze on it.
export-summary = Wrote { $file }
warning-import-first-frame = The file's lowest frame number, { $lowest }, was taken as frame { $frame }. If it counts otherwise, give the number of the footage's first frame with --first-frame.
warning-import-unrelated-pictures = The pictures differ in size, so they are not frames of one film. They were numbered in order and each was searched by itself; speeds and forecasts over them mean nothing. Take one picture's people with --pick.
warning-import-unnumbered-pictures = The pictures' names hold no frame numbers, so they were numbered from 0 in the order of their names.
warning-import-dated-pictures = Names such as { $name } give a date or a time and no frame, so the pictures were taken as consecutive frames, and speeds over them may be wrong. If they are evenly spaced, give their rate with --fps. If not, name each by its frame's number. If they do end in one, give --first-frame 0.
warning-import-unreadable-files = { $file } is not a readable file of points, and its frame has no points (files like it: { $count }).
warning-import-skeleton-guessed = The 25 points lie as BODY_25's do, so they were read as that. If they are BODY_25B's, give --skeleton body25b.
warning-import-joints-missing = No point was taken for: { $joints }. If one of { $parts } is such a joint, say so with --map POINT=JOINT.
warning-import-plane = The markers are in 3D and were projected on the { $plane } plane, taken to be the side view. Choose another with --plane.
warning-import-pixels = The file says metres but holds pixels, as Sports2D's _px_ files do, so it was read as pixels with y down. If that is wrong, give --units.
warning-import-upside-down = The shoulders lie under the hips. If y counts upwards in this table, give --units px-up; if you gave that, give --units px.
warning-import-interpolated = Points that CVAT interpolated between key frames were left out: { $count }. Short gaps are filled when the clip is analysed; castell track fills long ones from the footage.
warning-import-unconfident = Points left out for a confidence under { $least }: { $count }. Change that with --min-confidence.
warning-import-bystanders = People taken: { $taken }, the first at x = { $x } in frame { $frame }. Left out as bystanders: up to { $count } a frame. Choose others with --near X or --pick ID, or give --tug for a tug of war.
warning-import-other-pilar = More people stand on each other at x = { $x } in frame { $frame }. To take them instead, give --near { $x }.
warning-import-not-found = { $person } was found in { $found } of the { $frames } frames with points. Check the rest with castell annotate.
warning-import-no-fps = The file has no frame rate. Unless the clip gets one from a video, 30 fps will be assumed: give --fps.
warning-import-other-table = { $taken } is there already and was left alone, so the points are in { $file }.
warning-export-doubtful = Points left out because they await review: { $count }. Check them with castell annotate.
warning-export-assumed = One camera does not see { $unseen ->
    [sideways] the castellers' left and right (Z)
    [fore-aft] forward and back (X)
   *[diagonal] towards and away from it (part of both X and Z)
    }. That direction is assumed, not measured: it is as in a usual pilar, or flat for a climber and where a point is missing. A second camera measures it.
warning-export-no-depth = Points whose distance from the main camera is not measured, and is written as the lowest joint's: { $count }. They are a climber's, or their frame lacks a point.
warning-export-faces-back = X is to the right of the picture, so the castellers face −X and Z is to their left. To have X forward, set `azimuth_deg = 180` in the clip.
warning-import-unused-columns = These columns were not used: { $columns }. If one gives the frame, the time, the person, the video or a confidence, call it frame, time_s, person, video or POINT_score.
warning-import-rows-in-order = Nothing gives the frame or the time, so the rows were numbered in order from frame 0. If any frame was skipped, add a column frame or time_s.
warning-import-milliseconds = The times in { $column } are too far apart for seconds, and were read as milliseconds. If they are seconds, call the column time_s.
warning-import-placeholders = Points at -1, 9999 or the like, which tools write for a missing point, were left out: { $count }.
warning-import-points-from-zero = The points' numbers were taken to count from 0. If they count from 1, name the joints with --map.
warning-import-turned-upright = The shoulders lay under the hips, so y was taken to count downwards, as in MediaPipe's world landmarks.
warning-import-starts-later = The frame numbers start afresh but the times do not, so the first row was taken as frame { $frame }. To go by the numbers, give --first-frame.
warning-import-climber = { $person } climbs on the pilar without standing on top of it, and was added as a climber. Check that with castell annotate.
warning-export-gaps = Angles that are unknown, and are written as NaN: { $count }. OpenSim loads them, but its filters and splines need them filled or cut out.
warning-import-other-sheets = The points come from the sheet { $taken }, and these were not used: { $others }. To take another, move it to the front.
warning-import-whole-seconds = The times in { $column } are whole numbers, and were read as seconds. If they are frames, call the column frame.
warning-import-sparse-times = The times come { $rate } to a second, and each was taken as the next frame. If the footage has more frames than that, the points will not lie on it: give --fps or --media.
warning-import-time-origin = The times do not count from the start of the footage, so the earliest, { $seconds } s, was taken as frame 0. If it is not, add a column frame.
warning-import-per-cent = The confidences go far past 1, so they were read as per cent.
warning-import-unknown-points = These points were not used: { $parts }. If one is a joint, correct its name or give --map POINT=JOINT.
warning-import-on-nobody = Never seen to stand on anyone or to carry anyone, but kept: { $people }. Leave out a bystander by naming the others with --pick, and give a climber role = "climber".
warning-import-numbered-people = { $first } and { $second } cannot be one body's, so each number was taken as a person. If they are sides, call them left_knee, right_knee and so on.
warning-import-one-picture = Nothing in the file gives a frame, so it was taken as one picture, at frame 0. If it lists frames, give each a key frame. If its name gives the frame, import the folder that holds it.
warning-import-names-are-times = Names such as { $name } were read as times. If they are not, name each frame by its whole number.
warning-import-frames-far-apart = Numbers such as { $name } were read as frames, but lie as far apart as milliseconds do. If they are milliseconds, end each with ms, as in 40ms, or every motion will look far slower than it was.
warning-import-timecode = The times in { $column } were read as timecodes, which end in frames. If they end in hundredths, write them as 0:01:02.50.
warning-import-centred = The pixels were taken to count from the picture's centre, as Kinovea's do unless its origin is moved. Check them with castell annotate, or import Kinovea's .kva.
warning-import-other-size = The points are for pictures of { $own } pixels, and the footage has { $footage }, so they will not lie on it. Export them again with no resizing, or give those pictures as --media.
warning-import-off-picture = Points that lie off the picture: { $count }. If they count from its centre, give --size or --media. For any other origin, export the picture's own pixels, as Kinovea's .kva has them.
warning-import-predictions = No task has been annotated, so the model's predictions were taken. Check them with castell annotate.
