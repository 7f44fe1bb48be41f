//! Other tools' keypoint files, to and from a clip.
