//! The home page, the page on which a clip is marked up, and their local server.
//!
//! The pages (`page/`) draw and ask; every figure, and every change to a file, is made here.

mod assets;
mod contents;
mod document;
mod edits;
mod failure;
mod figures;
mod folder;
mod frame_cache;
mod guard;
mod history;
mod home;
mod job;
mod new_clips;
mod open_clip;
mod phone;
mod previews;
mod problems;
mod roster;
mod routes;
mod server;
mod tasks;
mod threads;
mod views;
mod wire;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use axum::{Router, middleware};
use tokio::sync::{Notify, mpsc};

use crate::error::{Refusal as _, Result};
use crate::lang::Lang;
use folder::Folder;
pub use phone::qr_text;
use phone::{Entrance, Phone};
use problems::Problem;
use server::{Server, Shared};

/// What to serve, and where.
#[derive(Default)]
pub struct Setup<'a> {
    /// Footage, a clip or a folder of them; by default, the current folder.
    pub path: Option<&'a Path>,
    /// `path` is a folder of one film's frames, whatever they look like.
    pub is_film: bool,
    /// 0 takes any free one.
    pub port: u16,
    /// Where to listen once a phone is let in; by default, on the local network.
    pub lan_address: Option<Ipv4Addr>,
    /// The server stops when nothing has been asked of it for so long.
    pub idle_limit: Option<Duration>,
}

/// A server that has its port and is ready to answer.
pub struct Annotator {
    listener: TcpListener,
    port: u16,
    server: Shared,
    entrances: mpsc::UnboundedReceiver<Entrance>,
    idle_limit: Option<Duration>,
}

impl Annotator {
    pub fn open(setup: &Setup, lang: Lang) -> Result<Annotator> {
        let port = setup.port;
        let refused = |error| Problem::PortTaken { port }.because(error);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refused)?;
        let port = listener.local_addr().map_err(refused)?.port();
        let (phone, entrances) = Phone::new(setup.lan_address, setup.port);
        let server = Arc::new(Server {
            folder: Folder::open(setup.path, setup.is_film)?,
            lang,
            started: UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_string(),
            home: Default::default(),
            phone,
            asked: Notify::new(),
            quit: Notify::new(),
        });
        Ok(Annotator { listener, port, server, entrances, idle_limit: setup.idle_limit })
    }

    pub fn url(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// Listens on the local network too, and returns the address for a phone, with its secret.
    pub fn let_phone_in(&self) -> Result<String> {
        self.server.phone.let_in()
    }

    /// Answers until a signal or the home page stops it, and then finishes any save that has begun.
    pub fn serve(mut self) -> Result<()> {
        let stopped = |error| Problem::ServerStopped.because(error);
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(stopped)?;
        let server = &self.server;
        let worded = |router: Router<Shared>| {
            router
                .layer(middleware::from_fn_with_state(server.lang, failure::word))
                .with_state(server.clone())
        };
        let serving = async {
            let guard =
                middleware::from_fn_with_state((server.clone(), self.port), guard::for_computer);
            let router = worded(routes::router().merge(routes::switches())).layer(guard);
            answer_on(self.listener, router, std::future::pending())?;
            let mut interrupted = std::pin::pin!(tokio::signal::ctrl_c());
            let mut terminated = std::pin::pin!(crate::files::terminated());
            loop {
                tokio::select! {
                    Some((listener, pass)) = self.entrances.recv() => {
                        let state = (server.clone(), pass.clone());
                        let guard = middleware::from_fn_with_state(state, guard::for_phone);
                        let router = worded(routes::router()).layer(guard);
                        answer_on(listener, router, pass.revoked())?;
                    }
                    () = server.asked.notified() => {}
                    () = tokio::time::sleep(self.idle_limit.unwrap_or(Duration::MAX)) => break Ok(()),
                    () = server.quit.notified() => break Ok(()),
                    () = &mut terminated => break Ok(()),
                    outcome = &mut interrupted => break outcome,
                }
            }
        };
        let served = runtime.block_on(serving).map_err(stopped);
        crate::files::abandon_writes();
        server.home.jobs.discard();
        // A thread may be waiting for a decoder that has hung.
        runtime.shutdown_background();
        served
    }
}

fn answer_on(
    listener: TcpListener,
    router: Router,
    until: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    // Otherwise the tail of each answer can wait 40 ms for an acknowledgement.
    let listener = axum::serve::ListenerExt::tap_io(listener, |stream| {
        let _ = stream.set_nodelay(true);
    });
    tokio::spawn(axum::serve(listener, router).with_graceful_shutdown(until).into_future());
    Ok(())
}
