//! A private X server with one program on it, and a hand on its keyboard and mouse.

mod watching;

use crate::{Sandbox, json_lines};
use platform::Image;
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with the test, even one that fails.
pub(crate) struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The server, and the program that is on it.
pub struct Desktop {
    game: Option<Process>,
    window: String,
    display: String,
    server: Process,
    /// Half of the screen's width and height.
    middle: (i32, i32),
    /// For the next program's environment.
    pub variables: Vec<(&'static str, String)>,
    /// Whether the next program's standard input is a pipe from the test.
    pub has_input: bool,
    /// Where the program runs.
    pub sandbox: Sandbox,
}

impl Desktop {
    /// Starts a server whose screen has room for any chapter.
    pub fn start() -> Self {
        Self::with_screen(1000, 1300)
    }

    /// Starts a server with a screen of this size.
    pub fn with_screen(width: i32, height: i32) -> Self {
        let sandbox = Sandbox::default();
        // Xvfb picks a free display, prints its number, and keeps the screen in a file.
        let server = Command::new("Xvfb")
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .arg("-nocursor") // Or that file has the pointer in it, whenever a program has set one.
            .args("-displayfd 1 -nolisten tcp -noreset -fbdir".split(' '))
            .arg(sandbox.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("these tests need Xvfb and xdotool"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next();
        let display = format!(":{}", number.expect("Xvfb should start").unwrap());
        Self {
            game: None,
            window: String::new(),
            display,
            server,
            middle: (width / 2, height / 2),
            variables: Vec::new(),
            has_input: false,
            sandbox,
        }
    }

    /// Starts a program, with `XMODIFIERS` set to `input_method`.
    pub fn spawn(&mut self, name: &str, flags: &str, input_method: &str) {
        let file = |name| File::create(self.sandbox.path(name)).unwrap();
        let mut command = self.sandbox.command(name, flags);
        command
            .envs(self.variables.iter().cloned())
            .env("DISPLAY", &self.display)
            .env("XMODIFIERS", input_method);
        if self.has_input {
            command.stdin(Stdio::piped());
        }
        self.game = Some(Process(
            command
                .stdout(file("stdout"))
                .stderr(file("stderr"))
                .spawn()
                .unwrap(),
        ));
    }

    /// Starts a program, waits for its first frame, and moves its window to the top left.
    pub fn open(&mut self, name: &str, flags: &str, input_method: &str) {
        self.open_by(name, |desktop| desktop.spawn(name, flags, input_method));
    }

    /// The same, for a window that `start` makes appear.
    pub fn open_by(&mut self, name: &str, start: impl FnOnce(&mut Self)) {
        // A new window is centred, on a black screen.
        let (x, y) = self.middle;
        let is_empty = |desktop: &Self| desktop.screen(x + 1, y + 1).pixel(x, y) == 0xff000000;
        self.wait_for("an empty screen", || is_empty(self));
        start(self);
        self.wait_for(name, || !is_empty(self));
        self.window = self
            .xdotool("search --onlyvisible --name .")
            .trim()
            .to_owned();
        // With no window manager, keys go to the window under the pointer.
        self.xdotool(&format!("windowmove {} 0 0 mousemove 100 100", self.window));
    }

    /// Presses Esc, and expects a clean exit.
    pub fn quit(&mut self) {
        // Held, because the bare example only asks which keys are down.
        self.xdotool("keydown Escape");
        self.wait_for_exit();
        self.xdotool("keyup Escape");
    }

    /// Expects the program to end with status 0.
    pub fn wait_for_exit(&mut self) {
        let status = self.wait_for_end();
        assert!(status.success(), "{status}\n{}", self.stderr());
    }

    /// Expects the program to end, and says how it did.
    pub fn wait_for_end(&mut self) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        self.wait_for("the exit", || game.0.try_wait().unwrap().is_some());
        game.0.wait().unwrap()
    }

    /// Taps a key again and again until the program ends, and says how it did.
    pub fn tap_until_end(&mut self, key: &str) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        self.wait_for("the exit", || {
            self.tap(key);
            game.0.try_wait().unwrap().is_some()
        });
        game.0.wait().unwrap()
    }

    /// A command for one of X's tools, on this server.
    pub fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(tool);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs xdotool, and gives what it printed.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self
            .command("xdotool")
            .args(arguments.split_whitespace())
            .output();
        let output = output.expect("these tests need Xvfb and xdotool");
        assert!(output.status.success(), "xdotool {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Presses and lets go of each key, with no time in between.
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Gives the keyboard a layout, such as `fr`.
    pub fn set_layout(&self, layout: &str) {
        let status = self.command("setxkbmap").arg(layout).status();
        assert!(status.expect("this test needs setxkbmap").success());
    }

    /// Changes the size of the window.
    pub fn resize(&self, width: i32, height: i32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    /// Such as `360x640`.
    pub fn window_size(&self) -> String {
        let geometry = self.xdotool(&format!("getwindowgeometry {}", self.window));
        geometry.split_whitespace().last().unwrap().to_owned()
    }

    /// Gives the keyboard to the program, or takes it away.
    pub fn focus(&self, focused: bool) {
        // Window 0 is no window at all.
        let window = if focused { &self.window } else { "0" };
        self.xdotool(&format!("windowfocus {window}"));
    }

    /// Puts the window on the screen, or takes it off, as minimising does.
    pub fn show(&self, shown: bool) {
        let verb = if shown { "windowmap" } else { "windowunmap" };
        self.xdotool(&format!("{verb} --sync {}", self.window));
    }

    /// Ends the X server under the program, and waits for the program to follow.
    pub fn unplug(&mut self) {
        self.server.0.kill().unwrap();
        self.wait_for_end();
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window))
            .trim()
            .to_owned()
    }

    /// What the program has said so far.
    pub fn stderr(&self) -> String {
        self.sandbox.read("stderr")
    }

    /// The whole lines of the trace so far, split into runs.
    pub fn runs(&self) -> Vec<Vec<Value>> {
        let text = self.sandbox.read("stdout");
        let lines = json_lines(&text[..text.rfind('\n').unwrap_or(0)]);
        lines
            .chunk_by(|_, next| next["tick"] != 0)
            .map(<[_]>::to_vec)
            .collect()
    }

    /// The tick that the latest run has reached.
    pub fn ticks(&self) -> usize {
        self.runs().last().map_or(0, |run| run.len() - 1)
    }

    /// The top left of the screen. The file is in the XWD format.
    pub fn screen(&self, width: i32, height: i32) -> Image {
        let file = fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let words =
            |bytes: &[u8], at: usize| -> [u8; 4] { bytes[at * 4..][..4].try_into().unwrap() };
        let field = |index| u32::from_be_bytes(words(&file, index)) as usize;
        let (header, row_bytes, colours) = (field(0), field(12), field(19));
        let rows = file[header + colours * 12..]
            .chunks(row_bytes)
            .take(height as usize);
        let pixels = rows
            .flat_map(|row| (0..width as usize).map(move |x| u32::from_le_bytes(words(row, x))));
        Image::new(
            width,
            height,
            pixels.map(|pixel| pixel | 0xff000000).collect(),
        )
    }

    /// Panics if `condition` never comes true.
    #[track_caller]
    pub fn wait_for(&self, what: &str, mut condition: impl FnMut() -> bool) {
        let start = Instant::now();
        while !condition() {
            if start.elapsed() > PATIENCE {
                let said = fs::read_to_string(self.sandbox.path("stderr")).unwrap_or_default();
                panic!("gave up waiting for {what}. The program said:\n{said}");
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}
