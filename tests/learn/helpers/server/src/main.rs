//! Serves a watched game to a browser on this computer. `chapters/platform/web/watch` is the page.
//!
//! Its argument is the file for the last run. It prints its address, and then takes orders on its
//! standard input until that is closed. An order is a line with a word and a length, and then that
//! many bytes: `page` and the page, `play` and a new module, `broken`, or `afresh`.

mod patience;
mod requests;

use std::io::{self, BufRead, Read};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail};

/// All that is served.
#[derive(Default)]
struct Stock {
    page: Vec<u8>,
    module: Vec<u8>,
    /// As the page last gave it, for a tab that is opened later.
    run: Vec<u8>,
    /// How many orders there have been: in all, to play, and to start afresh.
    orders: u64,
    builds: u64,
    fresh_starts: u64,
    is_broken: bool,
}

struct Site {
    port: u16,
    last_run: PathBuf,
    stock: Mutex<Stock>,
    has_news: Condvar,
}

fn main() -> Result<()> {
    let last_run = env::args_os().nth(1);
    let last_run = last_run.context("give the file for the last run")?.into();
    let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, 0))
        .map_err(|cause| anyhow!("cannot serve the page: {cause}"))?;
    let address = server.server_addr().to_ip().context("it has no port")?;
    let site: &Site = Box::leak(Box::new(Site {
        port: address.port(),
        last_run,
        stock: Mutex::default(),
        has_news: Condvar::new(),
    }));
    thread::spawn(move || {
        for request in server.incoming_requests() {
            // A request for news waits until there is some.
            thread::spawn(move || requests::answer(site, request));
        }
    });
    println!("http://{address}/");

    let (mut input, mut line) = (io::stdin().lock(), String::new());
    while input.read_line(&mut line)? > 0 {
        let (word, length) = line.split_once(' ').context("an order needs a length")?;
        let mut bytes = vec![0; length.trim_end().parse()?];
        input.read_exact(&mut bytes)?;
        obey(site, word, bytes)?;
        line.clear();
    }
    Ok(())
}

fn obey(site: &Site, word: &str, bytes: Vec<u8>) -> Result<()> {
    let mut stock = site.stock.lock().unwrap();
    match word {
        "page" => stock.page = bytes,
        "play" => {
            stock.module = patience::limit(&bytes).context("cannot read the game's module")?;
            stock.builds += 1;
            stock.is_broken = false;
        }
        "broken" => stock.is_broken = true,
        "afresh" => {
            stock.run.clear();
            stock.fresh_starts += 1;
        }
        _ => bail!("there is no order `{word}`"),
    }
    stock.orders += 1;
    site.has_news.notify_all();
    Ok(())
}
