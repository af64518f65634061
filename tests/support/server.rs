//! The static host that a test's browser visits.

use std::path::Path;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, LAST_MODIFIED};
use axum::middleware::map_response;
use axum::response::Response;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;

use crate::chromium::runtime;

/// Nothing is served outside this folder, so an absolute address in the site is a failed request.
const SUB_FOLDER: &str = "/games/teratrias";

/// Serves a folder on a free loopback port. Dropping it closes the port and every connection.
pub struct Server {
    /// The address of the site's front page.
    pub url: String,
    _runtime: Runtime,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let runtime = runtime();
        let listener = runtime
            .block_on(TcpListener::bind("127.0.0.1:0"))
            .expect("a port is free");
        let address = listener.local_addr().expect("it is bound");
        let site = Router::new()
            .nest_service(SUB_FOLDER, ServeDir::new(folder).precompressed_br())
            .layer(map_response(never_cached));
        runtime.spawn(axum::serve(listener, site).into_future());
        Self {
            url: format!("http://{address}{SUB_FOLDER}/"),
            _runtime: runtime,
        }
    }
}

/// A test may replace a file within the second that `Last-Modified` counts in.
async fn never_cached(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.remove(LAST_MODIFIED);
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
