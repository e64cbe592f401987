//! Parses the flags that say which run is played, and by which pilot.

use crate::app::arguments::{seed, value};
use crate::app::picks::{self, LOOK};
use crate::app::skin::Skin;
use crate::sim::{Day, Mode, Skill};
use crate::store::Pick;
use pico_args::Arguments;

/// `--help` gives more as a range.
const MAX_LISTED_NUMBERS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunSpec {
    pub seed: Option<u64>,
    /// An index into the game's modes.
    pub mode: Option<usize>,
    /// Options of that mode, and the look.
    pub picks: Vec<Pick>,
    pub daily: Option<Day>,
    pub skill: Skill,
}

/// What a game lets its command line choose from.
#[derive(Default)]
pub struct Choices {
    pub modes: &'static [Mode],
    pub skins: &'static [&'static Skin],
    pub skills: Vec<Skill>,
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(names).join(", ")
}

impl Choices {
    pub fn mode_ids(&self) -> String {
        list(self.modes.iter().map(|mode| mode.id))
    }

    pub fn skill_names(&self) -> String {
        list(self.skills.iter().map(|skill| skill.name()))
    }

    /// The lines of `--help` about `--with`, if there is anything to set.
    pub fn help(&self) -> String {
        let mut lines = String::new();
        for mode in self.modes {
            for option in mode.options {
                let ids = || option.values.iter().map(|value| value.id);
                let count = option.values.len();
                let is_numbered = ids().zip(1..).all(|(id, number)| id.parse() == Ok(number));
                let values = if is_numbered && count > MAX_LISTED_NUMBERS {
                    format!("1 to {count}")
                } else {
                    list(ids())
                };
                lines += &format!("{:21}{} in {}: {values}\n", "", option.id, mode.id);
            }
        }
        if !self.skins.is_empty() {
            let values = list(self.skins.iter().map(|skin| skin.id));
            lines += &format!("{:21}{LOOK}: {values}\n", "");
        }
        if !lines.is_empty() {
            let purpose = "Set an option; repeat it for more. A locked value sets no record";
            lines.insert_str(0, &format!("  --with NAME=VAL  {purpose}\n"));
        }
        lines
    }
}

pub fn parse(args: &mut Arguments, choices: &Choices) -> Result<RunSpec, String> {
    let find_mode = |id: &str| (choices.modes.iter()).position(|it| it.id.eq_ignore_ascii_case(id));
    let find_skill = |name: &str| {
        let mut skills = choices.skills.iter().copied();
        skills.find(|skill| skill.name().eq_ignore_ascii_case(name))
    };
    let one_of = |names: String| format!("one of {names}");
    let mut run = RunSpec {
        seed: seed(args)?,
        mode: value(args, "--mode", &one_of(choices.mode_ids()), find_mode)?,
        picks: Vec::new(),
        daily: value(args, "--daily", "a date such as 2027-01-31", Day::parse)?,
        skill: value(args, "--skill", &one_of(choices.skill_names()), find_skill)?
            .unwrap_or_default(),
    };
    let missing = |_| "--with needs NAME=VALUE";
    while let Some(text) = (args.opt_value_from_str::<_, String>("--with")).map_err(missing)? {
        let pick = read_pick(&text, &mut run.mode, choices)?;
        if run.picks.iter().any(|other| other.name == pick.name) {
            return Err(format!("--with {text}: that option is given twice"));
        }
        run.picks.push(pick);
    }
    if run.daily.is_some() && (run.seed.is_some() || run.mode.is_some()) {
        return Err("--daily has its day's own seed, mode and options".into());
    }
    Ok(run)
}

/// With no mode given, it chooses the first that has the option.
fn read_pick(text: &str, mode: &mut Option<usize>, choices: &Choices) -> Result<Pick, String> {
    let (name, wanted) =
        (text.split_once('=')).ok_or_else(|| format!("--with needs NAME=VALUE, not '{text}'"))?;
    let (key, ids) = if name.eq_ignore_ascii_case(LOOK) && !choices.skins.is_empty() {
        let ids = choices.skins.iter().map(|skin| skin.id);
        (LOOK.into(), Vec::from_iter(ids))
    } else {
        let modes = choices.modes.iter().enumerate();
        let found = (modes.filter(|(index, _)| mode.is_none_or(|mode| mode == *index)))
            .flat_map(|(index, mode)| mode.options.iter().map(move |option| (index, option)))
            .find(|(_, option)| option.id.eq_ignore_ascii_case(name));
        let (index, option) = found.ok_or_else(|| {
            let owner = mode.map_or("this game", |mode| choices.modes[mode].id);
            format!("{owner} has no option '{name}'; see --help")
        })?;
        *mode = Some(index);
        let ids = option.values.iter().map(|value| value.id);
        (picks::key(&choices.modes[index], option), ids.collect())
    };
    let value = ids.iter().find(|id| id.eq_ignore_ascii_case(wanted));
    let refusal = || {
        format!(
            "--with {name} needs one of {}, not '{wanted}'",
            ids.join(", ")
        )
    };
    Ok(Pick {
        name: key,
        value: (*value.ok_or_else(refusal)?).into(),
    })
}
