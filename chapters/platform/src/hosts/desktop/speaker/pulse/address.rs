//! Finds the server, and the cookie that it may ask for, where `pactl` would.
//!
//! The `pulseaudio` crate has functions for this, but they look in other places than PulseAudio's
//! own library, and give up at the first that is empty.

use crate::{Error, Result};
use socket2::Socket;
use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::net::TcpStream;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

const USUAL_PORT: u16 = 4713;
const COOKIE_LENGTH: usize = 256;

#[derive(Debug, PartialEq)]
enum Address<'a> {
    Path(&'a Path),
    Host(&'a str, u16),
}

/// The first server that answers: of those in `PULSE_SERVER`, or else the user's own.
pub fn connect() -> Result<Socket> {
    let list = env::var("PULSE_SERVER").unwrap_or_default();
    if list.trim().is_empty() {
        let mut paths = runtime_folders().map(|folder| folder.join("native"));
        let socket = paths.find_map(|path| Address::Path(&path).connect().ok());
        return socket.ok_or_else(|| Error::new("no PulseAudio or PipeWire server answers"));
    }
    let mut addresses = list.split_whitespace().filter_map(Address::parse);
    addresses.find_map(|it| it.connect().ok()).ok_or_else(|| {
        Error::new(format!(
            "no PulseAudio or PipeWire server answers at PULSE_SERVER={list}"
        ))
    })
}

/// A server knows its own user with no cookie, but insists on one of the right length.
pub fn cookie() -> Vec<u8> {
    let paths = [
        variable("PULSE_COOKIE"),
        settings_folder().map(|folder| folder.join("cookie")),
        env::home_dir().map(|home| home.join(".pulse-cookie")),
    ];
    let read = |path| {
        let mut cookie = vec![0; COOKIE_LENGTH];
        File::open(path).ok()?.read_exact(&mut cookie).ok()?;
        Some(cookie)
    };
    let cookie = paths.into_iter().flatten().find_map(read);
    cookie.unwrap_or_else(|| vec![0; COOKIE_LENGTH])
}

fn runtime_folders() -> impl Iterator<Item = PathBuf> {
    let usual = variable("XDG_RUNTIME_DIR").map(|folder| folder.join("pulse"));
    // With neither variable, the server leaves a link that is named after the machine.
    let links = settings_folder().and_then(|folder| fs::read_dir(folder).ok());
    let links = links.into_iter().flatten().flatten().map(|it| it.path());
    let links = links.filter(|path| path.to_string_lossy().ends_with("-runtime"));
    let given = variable("PULSE_RUNTIME_PATH");
    given.into_iter().chain(usual).chain(links)
}

fn settings_folder() -> Option<PathBuf> {
    let base = variable("XDG_CONFIG_HOME").or_else(|| Some(env::home_dir()?.join(".config")));
    Some(base?.join("pulse"))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|it| !it.is_empty())
        .map(Into::into)
}

impl<'a> Address<'a> {
    /// `/path`, `unix:path`, `host`, `host:port` or `tcp:host:port`.
    fn parse(text: &'a str) -> Option<Self> {
        // The server's machine may be named first, in braces.
        let text = match text.strip_prefix('{') {
            Some(rest) => rest.split_once('}')?.1,
            None => text,
        };
        let host = match text.split_once(':') {
            _ if text.starts_with('/') => return Some(Self::Path(text.as_ref())),
            Some(("unix", path)) => return Some(Self::Path(path.as_ref())),
            Some(("tcp" | "tcp4" | "tcp6", host)) => host,
            _ => text,
        };
        let (host, port) = match host.rsplit_once(':') {
            Some((name, port)) if !host.ends_with(']') => (name, port.parse().ok()?),
            _ => (host, USUAL_PORT),
        };
        Some(Self::Host(host.trim_matches(['[', ']']), port))
    }

    fn connect(&self) -> io::Result<Socket> {
        match *self {
            Self::Path(path) => {
                let socket = Socket::from(UnixStream::connect(path)?);
                // The server lets its own user in. It asks Linux to name the sender of each
                // message, but only a moment after it answers. A message sent in that moment has
                // no name, unless we ask too.
                #[cfg(target_os = "linux")]
                socket.set_passcred(true)?;
                Ok(socket)
            }
            Self::Host(host, port) => {
                let socket = TcpStream::connect((host, port))?;
                socket.set_nodelay(true)?;
                Ok(socket.into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_many_forms() {
        let path = |path: &'static str| Some(Address::Path(path.as_ref()));
        let host = |host, port| Some(Address::Host(host, port));
        for (text, expected) in [
            ("/a:b/native", path("/a:b/native")),
            ("unix:/a/native", path("/a/native")),
            ("{0123abcd}unix:/a/native", path("/a/native")),
            ("desk", host("desk", 4713)),
            ("desk:5000", host("desk", 5000)),
            ("tcp:desk", host("desk", 4713)),
            ("tcp4:127.0.0.1:5000", host("127.0.0.1", 5000)),
            ("tcp6:[::1]", host("::1", 4713)),
            ("[::1]:5000", host("::1", 5000)),
            ("desk:70000", None),
            ("{desk", None),
        ] {
            assert_eq!(Address::parse(text), expected, "{text}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_connection_names_its_user_before_the_server_asks() {
        let path = env::temp_dir().join(format!("fledgling-{}", std::process::id()));
        let _server = std::os::unix::net::UnixListener::bind(&path).unwrap();
        let socket = Address::Path(&path).connect().unwrap();
        fs::remove_file(path).unwrap();
        assert!(socket.passcred().unwrap());
    }
}
