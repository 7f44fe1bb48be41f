//! Requests to stop, after which a process must leave no temporary files.

/// Listens for SIGTERM from now on, and ends when it comes. It must be called in a `tokio` runtime.
///
/// `ctrlc` would catch SIGHUP with it, even where `nohup` has asked for that to be ignored.
pub fn terminated() -> impl Future<Output = ()> + Send + 'static {
    #[cfg(unix)]
    let listener = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async {
        #[cfg(unix)]
        if let Ok(mut listener) = listener {
            listener.recv().await;
            return;
        }
        std::future::pending().await
    }
}

/// Makes Ctrl-C and SIGTERM clear up, and exit with the code that a shell would give them.
pub fn exit_tidily() {
    let exit = |code: i32| {
        super::abandon_writes();
        super::scratch::abandon_scratch();
        std::process::exit(code);
    };
    let _ = ctrlc::set_handler(move || exit(130));
    if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_io().build() {
        let terminated = {
            let _within = runtime.enter();
            terminated()
        };
        std::thread::spawn(move || {
            runtime.block_on(terminated);
            exit(143)
        });
    }
}
