//! The game's own settings, in the order of the settings page.

use super::listed::listed_statics;
use super::strings;
use shared::app::Setting;

listed_statics!(
    pub static ALL: &[&Setting];

    pub static SENSITIVITY: Setting =
        Setting::new("sensitivity", strings::SENSITIVITY, 100, 20..=300, 10);
    pub static FIELD_OF_VIEW: Setting =
        Setting::new("field-of-view", strings::FIELD_OF_VIEW, 90, 70..=110, 5);
    pub static INVERT: Setting = Setting::switch("invert", strings::INVERT, false);
    pub static HEAD_BOB: Setting = Setting::switch("head-bob", strings::HEAD_BOB, true);
    pub static AIM_ASSIST: Setting = Setting::switch("aim-assist", strings::AIM_ASSIST, true);
    pub static AUTO_FIRE: Setting = Setting::switch("auto-fire", strings::AUTO_FIRE, false);
    pub static TOGGLE_CROUCH: Setting =
        Setting::switch("toggle-crouch", strings::TOGGLE_CROUCH, false);
    pub static TOGGLE_SPRINT: Setting =
        Setting::switch("toggle-sprint", strings::TOGGLE_SPRINT, false);
    pub static TOGGLE_AIM: Setting = Setting::switch("toggle-aim", strings::TOGGLE_AIM, false);
);
