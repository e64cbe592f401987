//! How each shape of room is named.

use crate::rules::Plan;
use shared::ui::Text;

pub fn plan_name(plan: Plan) -> Text {
    match plan {
        Plan::Square => Text::new("Square", "广场"),
    }
}
