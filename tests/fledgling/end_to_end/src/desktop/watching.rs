//! What a test needs of a program that goes on while its code changes.

use super::{Desktop, Process};
use platform::{Canvas, TextStyle, draw_text, text_width};
use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::Stdio;

impl Desktop {
    /// Writes to the program's standard input. It needs [`Desktop::has_input`].
    pub fn write(&mut self, text: &str) {
        let input = self.game.as_mut().and_then(|game| game.0.stdin.as_mut());
        input.unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// Closes the program's standard input.
    pub fn close_input(&mut self) {
        self.game.as_mut().unwrap().0.stdin = None;
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let order = format!("kill -{name} {}", self.game.as_ref().unwrap().0.id());
        let status = self.command("sh").args(["-c", &order]).status();
        assert!(status.unwrap().success());
    }

    /// Asks the window to close, as a window manager does. xdotool can only destroy it.
    pub fn close_window(&self) {
        let atom = |name| {
            let output = self.command("xlsatoms").args(["-name", name]).output();
            let line = String::from_utf8(output.unwrap().stdout).unwrap();
            line.split_whitespace().next().unwrap().parse().unwrap()
        };
        let (kind, delete) = (atom("WM_PROTOCOLS"), atom("WM_DELETE_WINDOW"));
        let window: u32 = self.window.parse().unwrap();
        let greeting = [u32::from(b'l') | 11 << 16, 0, 0];
        let send_event = [25 | 11 << 16, window, 0];
        let client_message = [33 | 32 << 8, window, kind, delete, 0, 0, 0, 0];
        // It has an answer, which shows that the server has got this far.
        let get_input_focus = [43 | 1 << 16];

        let socket = format!("/tmp/.X11-unix/X{}", &self.display[1..]);
        let mut server = UnixStream::connect(socket).unwrap();
        let words = [
            &greeting[..],
            &send_event,
            &client_message,
            &get_input_focus,
        ]
        .concat();
        let bytes = Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes));
        server.write_all(&bytes).unwrap();
        let mut head = [0; 8];
        server.read_exact(&mut head).unwrap();
        let rest = 4 * usize::from(u16::from_le_bytes([head[6], head[7]]));
        server.read_exact(&mut vec![0; rest + 32]).unwrap();
    }

    /// Opens another program's window, away from the top left, and gives it the keyboard for as
    /// long as the result lives.
    pub fn open_editor(&self) -> impl Sized + use<> {
        let mut editor = self.command("xlogo");
        editor
            .args(["-geometry", "40x40-0-0"])
            .stderr(Stdio::null());
        let editor = Process(editor.spawn().unwrap());
        self.xdotool("search --sync --onlyvisible --name xlogo windowfocus --sync");
        editor
    }

    /// The program's window with its place and size, and the window that has the keyboard.
    pub fn layout(&self) -> String {
        let window = self.xdotool(&format!("getwindowgeometry {}", self.window));
        window + &self.xdotool("getwindowfocus -f")
    }

    /// All that the program has printed so far.
    pub fn printed(&self) -> String {
        self.sandbox.read("stdout") + &self.stderr()
    }

    /// Whether the screen has these words on one line, in the platform's letters.
    pub fn has_words(&self, words: &str) -> bool {
        let screen = self.screen(2 * self.middle.0, 2 * self.middle.1);
        (1..=2).any(|scale| {
            let mut stamp = Canvas::new(text_width(words, scale), 11 * scale);
            draw_text(&mut stamp, words, 0, 0, TextStyle::left(scale).colour(1));
            // The letters have one colour, and their outline has another.
            let all = (0..).zip(&stamp.pixels).filter(|(_, pixel)| **pixel != 0);
            let dots = all.map(|(n, &pixel)| (n % stamp.width, n / stamp.width, pixel));
            let dots = Vec::from_iter(dots);
            let is_at = |left, top| {
                dots.iter().all(|&(x, y, pixel)| {
                    let shown = screen.pixel(left + x, top + y) & 0xffffff;
                    match pixel {
                        1 => [0xfff6e0, 0xffd166].contains(&shown),
                        outline => shown == outline,
                    }
                })
            };
            (0..screen.height() - stamp.height)
                .any(|top| (0..screen.width() - stamp.width).any(|left| is_at(left, top)))
        })
    }

    /// Waits until the screen has each of these.
    #[track_caller]
    pub fn wait_for_words(&self, all: &[&str]) {
        let has_all = || all.iter().all(|words| self.has_words(words));
        self.wait_for(&format!("{all:?} on the screen"), has_all);
    }

    /// Waits until the program has printed this.
    #[track_caller]
    pub fn wait_for_print(&self, text: &str) {
        self.wait_for(text, || self.printed().contains(text));
    }

    /// How many processes have a part in a watch on this desktop.
    pub fn watched_processes(&self) -> usize {
        let data = format!("XDG_DATA_HOME={}\0", self.sandbox.path("home").display());
        let is_ours = |folder: &fs::DirEntry| {
            let read = |name| fs::read(folder.path().join(name)).unwrap_or_default();
            let (variables, command) = (read("environ"), read("cmdline"));
            let variables = String::from_utf8_lossy(&variables);
            let command = String::from_utf8_lossy(&command).to_lowercase();
            // Wine hides the variables that one of its programs gives another. Its own are on C.
            let program = command.split('\0').next().unwrap_or_default();
            let is_for_windows = program.ends_with(".exe") && !program.starts_with("c:");
            let is_part = variables.contains("FLEDGLING_WATCH=") && !program.contains("wine");
            variables.contains(&data) && (is_part || is_for_windows)
        };
        let all = fs::read_dir("/proc").unwrap().filter_map(Result::ok);
        all.filter(is_ours).count()
    }

    /// Waits until there is none.
    #[track_caller]
    pub fn wait_for_no_process(&self) {
        self.wait_for("every process to end", || self.watched_processes() == 0);
    }
}
