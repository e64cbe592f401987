/// Declares statics together with `ALL`, so that the list can never miss one.
macro_rules! listed_statics {
    (pub static ALL: $list:ty; $(pub static $name:ident: $type:ty = $value:expr;)+) => {
        pub static ALL: $list = &[$(&$name),+];
        $(pub static $name: $type = $value;)+
    };
}

pub(super) use listed_statics;
