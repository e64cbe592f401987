//! English and Simplified Chinese.

use std::cell::Cell;
use std::fmt::Display;

/// A language that the games speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `zh`: Simplified Chinese.
    Chinese,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// The language in use.
    pub fn current() -> Self {
        CURRENT.get()
    }
}

#[cfg(feature = "app")]
impl Language {
    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// From a tag such as `zh`, `zh-Hans-CN` or `en_GB.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::English {
            Self::Chinese
        } else {
            Self::English
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// A string in every language. Declare each as a `const`: then a missing translation or a lost
/// `{}` fails the build, as does a character that no font has.
///
/// ```compile_fail
/// const SCORE: shared::ui::Text = shared::ui::Text::new("Score", "");
/// SCORE.get();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Text {
    english: &'static str,
    chinese: &'static str,
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self.get()
    }
}

const fn count_gaps(text: &str) -> usize {
    let mut rest = text.as_bytes();
    let mut gaps = 0;
    while let [first, tail @ ..] = rest {
        gaps += (*first == b'{') as usize;
        rest = tail;
    }
    gaps
}

impl Text {
    /// Either may have a `{}` for [`with`](Self::with) to fill, if the other has too.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        assert!(
            !english.is_empty() && !chinese.is_empty(),
            "a translation is missing"
        );
        assert!(
            count_gaps(english) == count_gaps(chinese),
            "the translations differ in their gaps"
        );
        Self { english, chinese }
    }

    /// In the current language.
    pub fn get(self) -> &'static str {
        match Language::current() {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }

    /// In the current language, with `value` in its gap.
    pub fn with(self, value: impl Display) -> String {
        self.get().replacen("{}", &value.to_string(), 1)
    }

    /// In the current language, with `values` in the gaps `{0}`, `{1}` and so on.
    pub fn with_each(self, values: &[&dyn Display]) -> String {
        self.filled(|gap| Some(values.get(gap.parse::<usize>().ok()?)?.to_string()))
    }

    /// In the current language, with what `value_of` makes of each gap's contents.
    pub(crate) fn filled(self, value_of: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = self.get().split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for (gap, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            text.extend(value_of(gap));
            text += rest;
        }
        text
    }

    #[cfg(feature = "app")]
    pub(crate) fn english(self) -> &'static str {
        self.english
    }
}
