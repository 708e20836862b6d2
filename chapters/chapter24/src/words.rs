//! Every word that the game shows, in each of its languages.

use std::fmt::{self, Formatter};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Every one, in the order of the options.
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// What a save calls it.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh",
        }
    }

    /// The language that a save calls `code`.
    pub fn from_code(code: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|it| it.code() == code)
    }

    /// The one that is `steps` later in [`Language::ALL`], which goes round.
    pub fn turned(self, steps: i32) -> Language {
        let count = Language::ALL.len() as i32;
        Language::ALL[(self as i32 + steps).rem_euclid(count) as usize]
    }

    /// All that the game says in it.
    pub fn words(self) -> &'static Words {
        match self {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        }
    }
}

/// One language's words. No language can leave a field out, and still compile.
#[derive(Debug)]
#[expect(missing_docs, reason = "the English below says what each is")]
pub struct Words {
    /// The language's name for itself.
    pub own_name: &'static str,
    pub title: &'static str,
    pub press_to_start: &'static str,
    pub tap_to_start: &'static str,
    pub newer_save: &'static str,
    pub play: &'static str,
    pub carry_on: &'static str,
    pub levels: &'static str,
    pub locked: &'static str,
    pub options: &'static str,
    pub volume: &'static str,
    /// Someone who cannot read the rest must still be able to find this row.
    pub language: &'static str,
    pub back: &'static str,
    pub paused: &'static str,
    pub resume: &'static str,
    pub again: &'static str,
    pub to_title: &'static str,
    pub cleared: &'static str,
    pub next: &'static str,
    pub level_names: [&'static str; 3],
    pub stories: [&'static str; 3],
    pub home: &'static str,
    pub ending: &'static str,
    /// Writes a whole sentence, since each language has its own place for the number.
    pub brought: fn(&mut Formatter, u32) -> fmt::Result,
}

const ENGLISH: Words = Words {
    own_name: "English",
    title: "Homeward",
    press_to_start: "Press Space",
    tap_to_start: "Tap to start",
    newer_save: "Your save is from a newer version. It is safe, but this visit is not saved.",
    play: "Play",
    carry_on: "Continue",
    levels: "Levels",
    locked: "Locked",
    options: "Options",
    volume: "Volume",
    language: "Language 语言",
    back: "Back",
    paused: "Paused",
    resume: "Resume",
    again: "Start again",
    to_title: "Title screen",
    cleared: "Well done!",
    next: "Next level",
    level_names: ["The wood", "The roots", "The tree"],
    stories: [
        "Home is far away, and you cannot fly yet. Hold jump to go higher.",
        "The sun is going down, and the beetles are out. Land on their backs.",
        "This is the tree! The nest is at the top, and the moon will light the way.",
    ],
    home: "Home!",
    ending: "The nest is warm, and the moon is high. Sleep well. Tomorrow you learn to fly.",
    // ANCHOR: english
    brought: |f, berries| match berries {
        1 => write!(f, "You brought 1 berry home."),
        _ => write!(f, "You brought {berries} berries home."),
    },
    // ANCHOR_END: english
};

const CHINESE: Words = Words {
    own_name: "简体中文",
    title: "归巢",
    press_to_start: "按空格键开始",
    tap_to_start: "点击屏幕开始",
    newer_save: "存档来自更高版本，将原样保留，但本次进度无法保存。",
    play: "开始游戏",
    carry_on: "继续游戏",
    levels: "选择关卡",
    locked: "未解锁",
    options: "设置",
    volume: "音量",
    language: "语言 Language",
    back: "返回",
    paused: "暂停",
    resume: "继续",
    again: "重玩本关",
    to_title: "返回主菜单",
    cleared: "过关！",
    next: "下一关",
    level_names: ["林间", "树根", "大树"],
    stories: [
        "家还很远，可你还不会飞。按住跳跃键，能跳得更高。",
        "太阳快落山了，甲虫都出来了。看准了，往它们背上踩！",
        "就是这棵树！鸟巢在最高处，月光会照亮回家的路。",
    ],
    home: "到家了！",
    ending: "巢里暖暖的，月亮也高高地升起来了。好好睡上一觉吧，明天你就要开始学飞了。",
    // ANCHOR: chinese
    brought: |f, berries| write!(f, "你带回了 {berries} 颗浆果。"),
    // ANCHOR_END: chinese
};
