//! Cargo lets only one crate in a lock file link ALSA, whatever the features, and cpal and quad-snd
//! each bring their own. The two are generated from the same headers, so this passes one off as the
//! other. It also needs no development package.

#[cfg(target_os = "linux")]
pub use quad_alsa_sys::*;

/// The one name that has changed since.
#[cfg(target_os = "linux")]
pub use quad_alsa_sys::snd_seq_event__bindgen_ty_1 as snd_seq_event_data;
