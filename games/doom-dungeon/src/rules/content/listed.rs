/// Declares an enum together with `ALL`, so that the list can never miss a variant.
macro_rules! listed_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            pub const COUNT: usize = [$(Self::$variant),+].len();
            /// Every variant, in the order of declaration.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),+];
        }
    };
}

pub(super) use listed_enum;
