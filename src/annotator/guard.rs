//! Keeps other web sites away from the footage and the files.
//!
//! Any page that the user has open can send requests to loopback, and by pointing its own name at
//! 127.0.0.1 could read the answers too. Browsers say truthfully who is asking, and for which name.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Set on each answer that does not have its own.
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_ours(request.headers(), request.uri().path(), port) {
        let text = format!("castell answers only its own page, at http://127.0.0.1:{port}/");
        return (StatusCode::FORBIDDEN, text).into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn is_ours(headers: &HeaderMap, path: &str, port: u16) -> bool {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let Some(host) = header("host") else { return false };
    let (name, asked_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    let is_our_host = matches!(name, "127.0.0.1" | "localhost") && asked_port == port.to_string();
    let is_our_origin = header("origin").is_none_or(|o| o.strip_prefix("http://") == Some(host));
    // A link from elsewhere may lead to the front page, which holds nothing of the user's.
    let is_our_site =
        path == "/" || matches!(header("sec-fetch-site"), None | Some("same-origin" | "none"));
    is_our_host && is_our_origin && is_our_site
}
