//! What each open exit of a descent leads to.

use crate::rules::DoomDungeon;
use crate::view::camera::CameraFrame;
use shared::draw::Canvas;

pub fn draw(_game: &DoomDungeon, _camera: &CameraFrame, _canvas: &mut Canvas) {}
