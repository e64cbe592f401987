//! Reading single options, with errors that say what each needs.

use crate::i18n::Language;
use crate::platform;
use pico_args::Arguments;
use std::path::PathBuf;

pub fn finish(args: Arguments) -> Result<(), String> {
    match args
        .finish()
        .first()
        .filter(|_| !platform::CAPABILITIES.ignores_unknown_options)
    {
        Some(extra) => Err(format!(
            "unexpected argument '{}'; see --help",
            extra.display()
        )),
        None => Ok(()),
    }
}

pub fn free_path(args: &mut Arguments) -> Option<PathBuf> {
    args.opt_free_from_os_str(|file| Ok::<_, String>(PathBuf::from(file)))
        .ok()?
}

pub fn seed(args: &mut Arguments) -> Result<Option<u64>, String> {
    value(
        args,
        "--seed",
        "a whole number from 0 to 18446744073709551615",
        |text| text.parse().ok(),
    )
}

pub fn language(args: &mut Arguments) -> Result<Option<Language>, String> {
    value(args, "--lang", "en or zh", Language::from_tag)
}

pub fn value<T>(
    args: &mut Arguments,
    name: &'static str,
    wanted: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let text = args
        .opt_value_from_str::<_, String>(name)
        .map_err(|_| format!("{name} needs {wanted}"))?;
    refuse_a_second(args, name)?;
    text.map(|text| read(&text).ok_or_else(|| format!("{name} needs {wanted}, not '{text}'")))
        .transpose()
}

fn refuse_a_second(args: &mut Arguments, name: &'static str) -> Result<(), String> {
    if args.contains(name) {
        Err(format!("{name} is given twice"))
    } else {
        Ok(())
    }
}

pub fn path(args: &mut Arguments, name: &'static str) -> Result<Option<PathBuf>, String> {
    // A path need not be text, but only text can follow an equals sign.
    match args.opt_value_from_os_str(name, |path| Ok::<_, String>(PathBuf::from(path))) {
        Ok(Some(path)) if !path.as_os_str().is_empty() => {
            refuse_a_second(args, name).map(|()| Some(path))
        }
        Ok(None) => value(args, name, "a path", |text| Some(text.into())),
        _ => Err(format!("{name} needs a path")),
    }
}
