//! Follows each path to the file that defines what it names.

use crate::modules::{Module, Names, read_crate};
use std::collections::BTreeSet;
use std::path::Path;

/// No chain of re-exports is longer, and two globs may refer to each other.
const MAX_DEPTH: u32 = 12;

/// One file's use of another. Both are module paths from the crate's root.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// The file that imports.
    pub from: Vec<String>,
    /// The file that defines.
    pub to: Vec<String>,
    /// What it takes.
    pub item: String,
}

/// Every import between two files of the crate whose `lib.rs` or `main.rs` is `root`.
pub fn imports(root: &Path) -> BTreeSet<Import> {
    let modules = Modules(read_crate(root));
    let mut found = BTreeSet::new();
    for module in &modules.0 {
        let used = module.uses.iter().map(|entry| &entry.1);
        for path in used.chain(&module.globs).chain(&module.mentions) {
            let is_glob = module.globs.contains(path);
            for target in modules.resolve(module, path, 0) {
                let (owner, item) = match target {
                    Target::Item(owner, item) => (owner, item),
                    Target::Module(owner) if is_glob => (owner, "*"),
                    // Naming a module takes nothing from it yet.
                    Target::Module(_) => continue,
                };
                if owner.file != module.file {
                    found.insert(Import {
                        from: module.file.clone(),
                        to: owner.file.clone(),
                        item: item.into(),
                    });
                }
            }
        }
    }
    found
}

struct Modules(Vec<Module>);

#[derive(Clone, Copy)]
enum Target<'a> {
    Module(&'a Module),
    /// Something that this module defines.
    Item(&'a Module, &'a str),
}

impl Modules {
    fn named(&self, names: &[String]) -> Vec<Target<'_>> {
        let found = self.0.iter().filter(|module| module.names == names);
        found.map(Target::Module).collect()
    }

    /// Empty for a path into another crate.
    fn resolve<'a>(&'a self, from: &'a Module, path: &Names, depth: u32) -> Vec<Target<'a>> {
        path.iter()
            .fold(vec![Target::Module(from)], |targets, name| {
                let step = |target| match target {
                    Target::Module(module) => self.look_up(module, name, depth),
                    item => vec![item],
                };
                targets.into_iter().flat_map(step).collect()
            })
    }

    fn look_up<'a>(&'a self, module: &'a Module, name: &String, depth: u32) -> Vec<Target<'a>> {
        match name.as_str() {
            _ if depth > MAX_DEPTH => return Vec::new(),
            "self" => return vec![Target::Module(module)],
            "crate" => return self.named(&[]),
            "super" => return self.named(&module.names[..module.names.len().saturating_sub(1)]),
            _ => {}
        }
        let mut found = self.named(&[&module.names[..], std::slice::from_ref(name)].concat());
        let defined = module.defined.iter().find(|item| *item == name);
        found.extend(defined.map(|item| Target::Item(module, item)));
        if found.is_empty() {
            for (_, path) in module.uses.iter().filter(|entry| entry.0 == *name) {
                found.extend(self.resolve(module, path, depth + 1));
            }
        }
        if found.is_empty() {
            for glob in module.globs.iter().filter(|glob| glob[0] != *name) {
                let path = [&glob[..], std::slice::from_ref(name)].concat();
                // Counted as a long step, since each glob leads to all the others.
                let targets = self.resolve(module, glob, depth + MAX_DEPTH / 3);
                if targets.iter().any(|it| matches!(it, Target::Module(_))) {
                    found.extend(self.resolve(module, &path, depth + MAX_DEPTH / 3));
                }
            }
        }
        found
    }
}
