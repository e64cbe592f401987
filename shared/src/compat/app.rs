//! The released names of `app`, and the hooks of `Game` that modes and screens have replaced.

#![expect(deprecated)]

use super::context::ViewRequest;
use super::screen::{InputTarget, OpensFrom, ScreenStack};
use super::session::Request;
use super::{
    Command, Context, Frame, Game, Needs, PersonalBests, ReadSibling, Screen, ScreenContext,
    Setting, ToolCall,
};
use crate::draw::Viewport;
use crate::sim::{Mode, Modes, Rules};
use crate::ui::Ui;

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

pub const fn settings<G: Game>() -> &'static [&'static Setting] {
    G::DIALS
}

/// The rules' table, or for a game that names its modes itself, one made from those names.
pub fn modes<G: Game>() -> Modes {
    let table = G::Rules::MODE_TABLE;
    let names = G::MODE_NAMES;
    if table.first().map(|mode| mode.name.english()) == names.first().map(|name| name.english()) {
        assert!(!table.is_empty(), "the rules have no MODE_TABLE");
        return Modes::new::<G::Rules>(table);
    }
    let row = |(index, &id)| Mode {
        options_since: 1,
        id,
        name: names[index % names.len()],
        ranking: G::Rules::RANKING,
        column: G::Rules::COLUMN.zip(G::COLUMN),
        note: G::MODE_NOTES.get(index % names.len()).copied(),
        options: &[],
        new_boards: &[],
        tick_box: G::VARIANT.filter(|_| index >= names.len()),
        base: G::Rules::MODES[index % names.len()],
    };
    let rows = G::Rules::MODES.iter().enumerate().map(row);
    Modes::new::<G::Rules>(Vec::from_iter(rows).leak())
}

/// The title's and the console's, for a game that draws them through hooks.
pub fn screens<G: Game>() -> impl Iterator<Item = OpensFrom<G>> {
    let extra =
        G::EXTRA.map(|(label, icon)| OpensFrom::Title(label, icon, || Box::new(Hook::Extra)));
    let console = G::HAS_CONSOLE.then_some(OpensFrom::DebugKey(|| Box::new(Hook::Console)));
    extra.into_iter().chain(console)
}

pub fn setup_of<G: Game>(mode: &Mode) -> Option<super::screen::OpenSetup<G>> {
    let index = G::Rules::MODES.iter().position(|&id| id == mode.id)?;
    G::needs_setup(index).then_some(|mode| Box::new(Hook::Setup(mode)))
}

pub fn is_extra_open<G: Game>(screens: &ScreenStack<G>) -> bool {
    G::EXTRA.is_some() && matches!(screens.top_as(), Some(Hook::Extra))
}

enum Hook {
    Setup(&'static Mode),
    Extra,
    Console,
}

impl<G: Game> Screen<G> for Hook {
    fn name(&self) -> &'static str {
        match self {
            Self::Setup(_) => "setup",
            Self::Extra => "extra",
            Self::Console => "console",
        }
    }

    fn needs(&self, _: &Viewport) -> Needs {
        match self {
            Self::Setup(_) => Needs::MENU,
            Self::Extra => Needs {
                input: InputTarget::GamePointers,
                ..Needs::MENU.dimming(0.0)
            },
            Self::Console => Needs::MENU.dimming(0.35).pause(),
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let mut start = None;
        let request = cx.call_view(false, &[], |view, rules, context| match *self {
            Self::Setup(mode) => {
                start = G::draw_setup(ui, context).map(|it| Command::Start(mode, it))
            }
            Self::Extra => view.draw_extra(ui, context),
            Self::Console => view.draw_console(rules, ui, context),
        });
        start.or(request.map(|request| match request {
            ViewRequest::Restart => Request::Restart.into(),
            ViewRequest::Back => Command::Pop,
        }))
    }
}
