//! A static file server on the loopback address.

use std::convert::Infallible;
use std::net::{SocketAddr, TcpListener};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fs, future, io};

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use percent_encoding::percent_decode_str;
use tokio::runtime::{Builder, Runtime};

/// Serves a folder from a thread of its own. Dropping it closes the port and every connection.
#[derive(Debug)]
pub struct Server {
    url: String,
    _runtime: Runtime,
}

impl Server {
    /// Takes a loopback port for [`Server::start`]. Port 0 is any free one.
    pub fn listen(port: u16) -> io::Result<TcpListener> {
        TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], port)))
    }

    /// Serves `folder` under `mount`, a path that begins and ends with `/`.
    pub fn start(listener: TcpListener, folder: &Path, mount: &str) -> io::Result<Self> {
        let url = format!("http://{}{mount}", listener.local_addr()?);
        let site = Arc::new(Site {
            folder: folder.to_owned(),
            mount: mount.to_owned(),
        });
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_io()
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        runtime.spawn(accept(listener, site));
        Ok(Self {
            url,
            _runtime: runtime,
        })
    }

    /// The address of the site's front page.
    pub fn url(&self) -> &str {
        &self.url
    }
}

async fn accept(listener: tokio::net::TcpListener, site: Arc<Site>) {
    loop {
        // A connection that fails is that client's trouble, not the next one's.
        let Ok((stream, _)) = listener.accept().await else {
            continue;
        };
        let site = Arc::clone(&site);
        let service =
            service_fn(move |request| future::ready(Ok::<_, Infallible>(site.answer(&request))));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

struct Site {
    folder: PathBuf,
    mount: String,
}

impl Site {
    fn answer<B>(&self, request: &Request<B>) -> Response<Full<Bytes>> {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return response(StatusCode::METHOD_NOT_ALLOWED, TEXT, "Only GET and HEAD.\n");
        }
        let accepted = request
            .headers()
            .get(ACCEPT_ENCODING)
            .and_then(|value| value.to_str().ok());
        let takes_brotli =
            accepted.is_some_and(|names| names.split(',').any(|name| name.trim() == "br"));
        (self.file(request.uri().path()))
            .and_then(|file| {
                takes_brotli
                    .then(|| compressed(&file))
                    .flatten()
                    .or_else(|| plain(&file))
            })
            .unwrap_or_else(|| response(StatusCode::NOT_FOUND, TEXT, "No such file.\n"))
    }

    /// The file that a request's path names, unless it is outside the site.
    fn file(&self, path: &str) -> Option<PathBuf> {
        let name = percent_decode_str(path.strip_prefix(&self.mount)?)
            .decode_utf8()
            .ok()?;
        let name = Path::new(name.as_ref());
        let stays_inside = name
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        let mut file = self.folder.join(name);
        if path.ends_with('/') {
            file.push("index.html");
        }
        stays_inside.then_some(file)
    }
}

fn plain(file: &Path) -> Option<Response<Full<Bytes>>> {
    Some(response(
        StatusCode::OK,
        media_type(file),
        fs::read(file).ok()?,
    ))
}

/// The `.br` beside a file, which the benchmarks put there.
fn compressed(file: &Path) -> Option<Response<Full<Bytes>>> {
    let content = fs::read(file.with_added_extension("br")).ok()?;
    let mut response = response(StatusCode::OK, media_type(file), content);
    (response.headers_mut()).insert(CONTENT_ENCODING, HeaderValue::from_static("br"));
    Some(response)
}

const TEXT: &str = "text/plain; charset=utf-8";

fn response(
    status: StatusCode,
    media_type: &'static str,
    body: impl Into<Bytes>,
) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    // A reload must show the latest build.
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("jsonl") => "application/jsonl",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("txt") => TEXT,
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    /// A site under `/game/`, with a private file beside its folder.
    struct Fixture {
        address: SocketAddr,
        server: Server,
        home: tempfile::TempDir,
    }

    impl Fixture {
        fn new() -> Self {
            let home = tempfile::tempdir().unwrap();
            let folder = home.path().join("site");
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join("index.html"), "front page").unwrap();
            fs::write(folder.join("the game.wasm"), "module").unwrap();
            fs::write(home.path().join("private.txt"), "private").unwrap();
            let listener = Server::listen(0).unwrap();
            Self {
                address: listener.local_addr().unwrap(),
                server: Server::start(listener, &folder, "/game/").unwrap(),
                home,
            }
        }

        fn ask(&self, request: &str) -> String {
            let mut stream = TcpStream::connect(self.address).unwrap();
            write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
            let mut answer = String::new();
            stream.read_to_string(&mut answer).unwrap();
            answer
        }
    }

    #[test]
    fn files_come_with_their_type() {
        let site = Fixture::new();
        assert_eq!(site.server.url(), format!("http://{}/game/", site.address));

        let page = site.ask("GET /game/?from=chat");
        assert!(page.contains("text/html") && page.ends_with("front page"));
        let module = site.ask("GET /game/the%20game.wasm");
        assert!(module.contains("application/wasm") && module.ends_with("module"));
        assert!(site.ask("POST /game/").starts_with("HTTP/1.1 405"));
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        let site = Fixture::new();
        let absolute = format!("/game/{}", site.home.path().join("private.txt").display());
        for path in [
            "/index.html",
            "/game/missing.css",
            "/game/../private.txt",
            "/game/%2e%2e%2fprivate.txt",
            &absolute,
        ] {
            let answer = site.ask(&format!("GET {path}"));
            assert!(answer.starts_with("HTTP/1.1 404"), "{path}: {answer}");
        }
    }
}
