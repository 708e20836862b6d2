//! What the page may ask for. No request names a file.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use tiny_http::{Header, Method, Request, Response};

use crate::{Site, Stock};

/// A request for news gets an answer after this long, whether or not there is any.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// In bytes. Many hours of play.
const LARGEST_BODY: usize = 64 << 20;
const TEXT: &str = "text/plain; charset=utf-8";

/// A status, the body's type, and the body.
type Answer = (u16, &'static str, Vec<u8>);

pub fn answer(site: &Site, mut request: Request) {
    let (status, kind, body) = match is_our_own(site, &request) {
        true => route(site, &mut request).unwrap_or_else(|cause| refusal(500, &cause.to_string())),
        false => refusal(403, "Only the game's own page may ask."),
    };
    let mut response = Response::from_data(body).with_status_code(status);
    for (name, value) in [
        ("Content-Type", kind),
        ("Cache-Control", "no-store"),
        // No other site may load an answer as a script, or show the page in a frame.
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("X-Content-Type-Options", "nosniff"),
        ("X-Frame-Options", "DENY"),
    ] {
        response.add_header(Header::from_bytes(name, value).expect("they are ASCII"));
    }
    // The tab may have been closed.
    _ = request.respond(response);
}

/// Any site that the learner visits can send a request to this port. Its `Origin` gives it away,
/// or else its `Host`, if it has made its own name stand for this computer.
fn is_our_own(site: &Site, request: &Request) -> bool {
    let header = |name: &'static str| {
        let found = request.headers().iter().find(|it| it.field.equiv(name));
        found.map(|it| it.value.as_str())
    };
    ["127.0.0.1", "localhost"].iter().any(|name| {
        let host = format!("{name}:{}", site.port);
        header("Host") == Some(&host)
            && header("Origin").is_none_or(|origin| origin == format!("http://{host}"))
    })
}

fn route(site: &Site, request: &mut Request) -> io::Result<Answer> {
    let url = request.url().to_owned();
    let (path, query) = url.split_once('?').unwrap_or((&url, ""));
    let mut body = Vec::new();
    let mut reader = request.as_reader().take(LARGEST_BODY as u64 + 1);
    if reader.read_to_end(&mut body)? > LARGEST_BODY {
        return Ok(refusal(413, "The run is too long."));
    }
    // A tab that is closed in the middle of a request must not leave half a run.
    if request.body_length().is_some_and(|it| it != body.len()) {
        return Ok(refusal(400, "The request is cut short."));
    }
    let mut stock = site.stock.lock().unwrap();
    match (request.method(), path) {
        (Method::Get, "/") => return Ok((200, "text/html; charset=utf-8", stock.page.clone())),
        (Method::Get, "/module") => return Ok((200, "application/wasm", stock.module.clone())),
        (Method::Get, "/run") => return Ok((200, TEXT, stock.run.clone())),
        // The query is the number of orders that the page knows of.
        (Method::Get, "/news") => {
            let is_known = |stock: &mut Stock| query.parse() == Ok(stock.orders);
            let waited = (site.has_news).wait_timeout_while(stock, LONGEST_WAIT, is_known);
            return Ok((200, "application/json", news(&waited.unwrap().0).into()));
        }
        (Method::Post, "/run") => stock.run = body,
        (Method::Post, "/last-run") => replace(&site.last_run, &body)?,
        (Method::Post, "/say") => {
            let is_for_the_terminal = |it: char| it.is_control() && it != '\n';
            let words = String::from_utf8_lossy(&body).replace(is_for_the_terminal, " ");
            writeln!(io::stderr(), "{words}")?;
        }
        _ => return Ok(refusal(404, "There is no such page.")),
    }
    Ok((200, TEXT, Vec::new()))
}

/// The JSON that `News` describes in `web/watch/server.js`.
fn news(stock: &Stock) -> String {
    format!(
        r#"{{"orders":{},"builds":{},"freshStarts":{},"isBroken":{}}}"#,
        stock.orders, stock.builds, stock.fresh_starts, stock.is_broken
    )
}

/// `cargo learn keep` may read the file at any moment.
fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    draft.write_all(bytes)?;
    draft.persist(file)?;
    Ok(())
}

fn refusal(status: u16, words: &str) -> Answer {
    (status, TEXT, words.into())
}
