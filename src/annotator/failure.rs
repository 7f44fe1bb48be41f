//! Why a request was not carried out. The page acts on the status and shows the text.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::error::Error;

#[derive(Debug)]
pub enum Failure {
    NotFound,
    /// The files are no longer what the page last saw.
    Conflict,
    /// Another job is running.
    Busy,
    /// The clip's files cannot be read as they stand.
    Unreadable(Error),
    Failed(Error),
}

pub type Answer<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Failed(error)
    }
}

/// What the user is told when work ends in a panic.
pub fn crashed() -> Error {
    Error::new("castell failed unexpectedly", "Please report it, with what the terminal shows.")
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, text) = match self {
            Failure::NotFound => (StatusCode::NOT_FOUND, "There is no such clip or page.".into()),
            Failure::Conflict => (StatusCode::CONFLICT, "The clip has changed elsewhere.".into()),
            Failure::Busy => (StatusCode::LOCKED, "Other work on this clip is under way.".into()),
            Failure::Unreadable(error) => (StatusCode::FAILED_DEPENDENCY, error.to_string()),
            Failure::Failed(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()),
        };
        (status, text).into_response()
    }
}
