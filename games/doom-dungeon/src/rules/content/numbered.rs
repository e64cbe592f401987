/// A kind that is read back from its number, or that indexes an array. There is no list of its
/// values: which of them exist in a run is for the ruleset to say.
pub trait Numbered: Sized {
    /// Every number is below this.
    const COUNT: usize;

    fn from_number(number: u32) -> Option<Self>;
}

/// Declares an enum that is [`Numbered`]. The numbers run from 0 with no gap, in any order.
macro_rules! numbered_enum {
    (pub enum $name:ident { $($(#[$cfg:meta])? $variant:ident = $number:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($(#[$cfg])? $variant = $number,)+
        }

        impl $crate::rules::content::Numbered for $name {
            const COUNT: usize = {
                let count = [$($(#[$cfg])? $number),+].len();
                $($(#[$cfg])? assert!($number < count, "the numbers must leave no gap");)+
                count
            };

            fn from_number(number: u32) -> Option<Self> {
                match number {
                    $($(#[$cfg])? $number => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

pub(super) use numbered_enum;
