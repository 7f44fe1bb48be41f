//! The server's addresses. Each handler only unpacks a request and hands it on.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::{Value, json};

use super::desk::{Desk, Update};
use super::document::Version;
use super::edits::Edit;
use super::failure::{self, Answer, Failure};
use super::figures::{self, Figures, Sample};
use super::folder::{Folder, Listing};
use super::jobs::{Job, Status, Task};
use super::wire::Row;
use super::{assets, guard, lock};
use crate::error::Error;
use crate::lang::Lang;
use crate::terms::Frame;

/// A report is one file, with its scripts and pictures inside it. It needs nothing else.
const REPORT_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; \
    style-src 'unsafe-inline'; img-src data: blob:; frame-ancestors 'none'";

struct Server {
    folder: Folder,
    lang: Lang,
}

type Shared = Arc<Server>;

pub fn router(folder: Folder, lang: Lang, port: u16) -> Router {
    let clip = Router::new()
        .route("/clip", get(whole_clip))
        .route("/edits", post(edit))
        .route("/status", get(status))
        .route("/frames/{frame}", get(picture))
        .route("/figures", post(frame_figures))
        .route("/filled", get(filled))
        .route("/curve", get(curve))
        .route("/job", post(begin_job))
        .route("/job/cancel", post(cancel_job))
        .route("/report/{file}", get(report_file));
    Router::new()
        .route("/", get(|| page_file(Path("index.html".into()))))
        .route("/page/{file}", get(page_file))
        .route("/messages", get(messages))
        .route("/clips", get(listing))
        .nest("/clips/{clip}", clip)
        .layer(middleware::from_fn_with_state(port, guard::guard))
        .with_state(Arc::new(Server { folder, lang }))
}

/// Runs work that reads, writes or computes, away from the thread that answers.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Answer<T> + Send + 'static,
) -> Answer<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| failure::crashed())?
}

/// The language that the page asks for, else the command's.
struct Speaks(Lang);

impl FromRequestParts<Shared> for Speaks {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, on: &Shared) -> Result<Self, Self::Rejection> {
        let asked = parts.headers.get("x-castell-lang");
        let known = Lang::ALL.into_iter().find(|lang| asked.is_some_and(|a| a == lang.code()));
        Ok(Speaks(known.unwrap_or(on.lang)))
    }
}

/// The clip that the address names.
struct Open(Arc<Desk>);

impl FromRequestParts<Shared> for Open {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Answer<Self> {
        let names = Path::<HashMap<String, String>>::from_request_parts(parts, server).await;
        let name = names.ok().and_then(|mut names| names.remove("clip"));
        let (name, server) = (name.ok_or(Failure::NotFound)?, server.clone());
        blocking(move || server.folder.desk(&name).map(Open)).await
    }
}

async fn page_file(Path(name): Path<String>) -> Answer<Response> {
    let text = assets::file(&name).ok_or(Failure::NotFound)?;
    Ok(([(CONTENT_TYPE, assets::content_type(&name))], text).into_response())
}

async fn messages(Speaks(lang): Speaks) -> Json<Value> {
    Json(json!({ "lang": lang, "messages": assets::messages(lang) }))
}

async fn listing(State(server): State<Shared>) -> Answer<Json<Listing>> {
    blocking(move || Ok(Json(server.folder.listing()?))).await
}

async fn whole_clip(State(server): State<Shared>, Open(desk): Open) -> Answer<Json<Update>> {
    blocking(move || {
        server.folder.release_all_but(&desk);
        desk.whole().map(Json)
    })
    .await
}

#[derive(Deserialize)]
struct Seen {
    version: Version,
}

#[derive(Deserialize)]
struct Proposal {
    version: Version,
    edit: Edit,
}

async fn edit(Open(desk): Open, Json(proposal): Json<Proposal>) -> Answer<Json<Update>> {
    blocking(move || desk.edit(&proposal.version, proposal.edit).map(Json)).await
}

async fn status(Open(desk): Open, Query(seen): Query<Seen>) -> Answer<Json<Value>> {
    // The job first: if it has ended, the news then includes its results.
    let job = lock(&desk.job).as_ref().map(|job| job.status());
    let change = blocking(move || desk.news_since(&seen.version)).await?;
    Ok(Json(json!({ "change": change, "job": job })))
}

async fn picture(Open(desk): Open, Path((_, frame)): Path<(String, Frame)>) -> Answer<Response> {
    blocking(move || {
        let snapshot = desk.snapshot();
        let reel = snapshot.reel().filter(|reel| frame < reel.info().frame_count);
        let image = reel.ok_or(Failure::NotFound)?.frame(frame)?;
        Ok(([("x-castell-width", image.width().to_string())], image.into_raw()).into_response())
    })
    .await
}

#[derive(Deserialize)]
struct Question {
    frame: Frame,
    /// Points that are being dragged, or are not saved yet.
    rows: Vec<Row>,
}

async fn frame_figures(
    Open(desk): Open,
    Speaks(lang): Speaks,
    Json(asked): Json<Question>,
) -> Answer<Json<Figures>> {
    blocking(move || Ok(Json(figures::of_frame(&desk.snapshot(), &asked.rows, asked.frame, lang))))
        .await
}

async fn filled(Open(desk): Open) -> Answer<Json<Vec<Row>>> {
    blocking(move || Ok(Json(figures::filled(&desk.snapshot())))).await
}

#[derive(Deserialize)]
struct Stretch {
    from: Frame,
    to: Frame,
}

async fn curve(Open(desk): Open, Query(frames): Query<Stretch>) -> Answer<Json<Vec<Sample>>> {
    blocking(move || Ok(Json(figures::curve(&desk.snapshot(), frames.from, frames.to)))).await
}

async fn begin_job(
    Open(desk): Open,
    Speaks(lang): Speaks,
    Json(task): Json<Task>,
) -> Answer<Json<Status>> {
    Job::begin(desk, task, lang).map(Json)
}

async fn cancel_job(Open(desk): Open) -> Json<()> {
    lock(&desk.job).iter().for_each(|job| job.cancel());
    Json(())
}

async fn report_file(
    Open(desk): Open,
    Path((_, name)): Path<(String, String)>,
) -> Answer<Response> {
    blocking(move || {
        let written = lock(&desk.report).clone();
        let path = written.iter().find(|path| path.file_name() == Some(name.as_ref()));
        let path = path.ok_or(Failure::NotFound)?;
        let bytes = std::fs::read(path).map_err(|error| Error::io("read", path, &error))?;
        let headers =
            [(CONTENT_TYPE, assets::content_type(&name)), (CONTENT_SECURITY_POLICY, REPORT_POLICY)];
        Ok((headers, bytes).into_response())
    })
    .await
}
