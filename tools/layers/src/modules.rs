//! A crate's modules, and the names that each defines, imports and mentions.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::{Attribute, Item, ItemMod, UseTree};

/// A path such as `super::Canvas`, one name at a time.
pub type Names = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// From the crate's root.
    pub names: Names,
    /// Those of the module that has the file, which differ for an inline one.
    pub file: Names,
    pub defined: Vec<String>,
    /// Each name that a `use` brings in, and where from.
    pub uses: Vec<(String, Names)>,
    pub globs: Vec<Names>,
    /// The paths that are spelt out in its code.
    pub mentions: Vec<Names>,
}

pub fn read_crate(root: &Path) -> Vec<Module> {
    let mut modules = Vec::new();
    read_file(root, Vec::new(), &mut modules);
    modules
}

fn read_file(file: &Path, names: Names, modules: &mut Vec<Module>) {
    let source = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let parsed = syn::parse_file(&source).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let module = Module {
        file: names.clone(),
        names,
        ..Module::default()
    };
    read_items(&parsed.items, file, module, modules);
}

fn read_items(items: &[Item], file: &Path, mut module: Module, modules: &mut Vec<Module>) {
    for item in items.iter().filter(|item| !is_test(item)) {
        module.defined.extend(name_of(item));
        match item {
            Item::Use(item) => module.add_use(&item.tree, Vec::new()),
            Item::Mod(child) => {
                let names = [module.names.clone(), vec![child.ident.to_string()]].concat();
                if let Some((_, items)) = &child.content {
                    let inline = Module {
                        names,
                        file: module.file.clone(),
                        ..Module::default()
                    };
                    read_items(items, file, inline, modules);
                } else {
                    read_file(&file_of(child, file), names, modules);
                }
            }
            // Its paths are those of the crate that calls it.
            Item::Macro(item) if item.ident.is_some() => {}
            _ => find_paths(item.to_token_stream(), &mut module.mentions),
        }
    }
    modules.push(module);
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Names) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                return trees.for_each(|tree| self.add_use(tree, path.clone()));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        let alias = alias.or(path.last().cloned()).unwrap_or_default();
        self.uses.push((alias, path));
    }
}

fn is_test(item: &Item) -> bool {
    let attributes = match item {
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        _ => return false,
    };
    let mut texts = attributes.iter().map(|it| it.meta.to_token_stream());
    texts.any(|text| matches!(text.to_string().as_str(), "test" | "cfg (test)"))
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn file_of(child: &ItemMod, parent: &Path) -> PathBuf {
    if let Some(path) = child.attrs.iter().find_map(path_attribute) {
        return parent.with_file_name(path);
    }
    let owns_its_folder = ["lib.rs", "main.rs", "mod.rs"].map(|name| parent.ends_with(name));
    let base = if owns_its_folder.contains(&true) {
        parent.with_file_name(child.ident.to_string())
    } else {
        parent.with_extension("").join(child.ident.to_string())
    };
    let file = Some(base.with_extension("rs")).filter(|file| file.exists());
    file.unwrap_or(base.join("mod.rs"))
}

fn path_attribute(attribute: &Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    let text = syn::parse2::<syn::LitStr>(pair.value.to_token_stream()).ok()?;
    pair.path.is_ident("path").then(|| text.value())
}

/// By tokens, so that the arguments of macros are searched too.
fn find_paths(tokens: TokenStream, paths: &mut Vec<Names>) {
    let mut path = Names::new();
    let mut colons = 0;
    for token in tokens {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
            other => {
                paths.extend(Some(std::mem::take(&mut path)).filter(|path| path.len() > 1));
                match other {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(group) => find_paths(group.stream(), paths),
                    _ => {}
                }
            }
        }
        colons = 0;
    }
    paths.extend(Some(path).filter(|path| path.len() > 1));
}
