//! Decoding ahead of the work that uses the pictures.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;

use super::{Media, Picture};
use crate::error::Result;
use crate::terms::Frame;

/// Pictures that wait decoded. It bounds the memory, however long the footage.
const AHEAD: usize = 3;

/// The frames asked of [`Media::pictures`].
pub struct Pictures {
    decoding: Option<(Receiver<Decoded>, JoinHandle<()>)>,
}

type Decoded = (Frame, Result<Picture>);

impl Pictures {
    pub(super) fn start(mut media: Media, frames: Vec<Frame>) -> Pictures {
        let (sender, receiver) = sync_channel(AHEAD);
        let thread = std::thread::spawn(move || {
            for frame in frames {
                if sender.send((frame, media.picture(frame))).is_err() {
                    break;
                }
            }
        });
        Pictures { decoding: Some((receiver, thread)) }
    }
}

impl Iterator for Pictures {
    type Item = Decoded;

    fn next(&mut self) -> Option<Decoded> {
        let next = self.decoding.as_ref()?.0.recv().ok();
        if next.is_none()
            && let Err(panic) = self.decoding.take()?.1.join()
        {
            // Otherwise a bug would pass for the end of the footage.
            std::panic::resume_unwind(panic);
        }
        next
    }
}
