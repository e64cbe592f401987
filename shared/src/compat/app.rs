//! The released names of `app`.

use super::{Context, Frame, PersonalBests, ReadSibling, Setting, ToolCall};

/// Now [`Context`].
#[deprecated = "use `Context`"]
pub type Host<'a> = Context<'a>;
/// Now [`Setting`].
#[deprecated = "use `Setting`"]
pub type Dial = Setting;
/// Now [`PersonalBests`].
#[deprecated = "use `PersonalBests`"]
pub type Bests<'a> = PersonalBests<'a>;
/// Now [`ToolCall`].
#[deprecated = "use `ToolCall`"]
pub type Call = ToolCall;
/// Now [`ReadSibling`].
#[deprecated = "use `ReadSibling`"]
pub type Beside<'a> = ReadSibling<'a>;

#[doc(hidden)]
impl Context<'_> {
    #[deprecated = "use `setting`"]
    pub fn dial(&self, setting: &Setting) -> u32 {
        self.setting(setting)
    }

    #[deprecated = "use `set_setting`"]
    pub fn set_dial(&mut self, setting: &Setting, value: u32) {
        self.set_setting(setting, value);
    }

    #[deprecated = "use `vibrate`"]
    pub fn buzz(&self) {
        self.vibrate();
    }
}

#[doc(hidden)]
impl Frame<'_> {
    #[deprecated = "use `setting`"]
    pub fn dial(&self, setting: &Setting) -> u32 {
        self.setting(setting)
    }
}
