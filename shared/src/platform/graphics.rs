//! The few GL calls that miniquad has no safe way to make.

use macroquad::miniquad::{RenderingBackend, gl};

/// Lends out macroquad's graphics context.
pub fn with_graphics<T>(task: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the context is borrowed for one call, in which nothing else reaches macroquad.
    task(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// Draws what macroquad's own calls have batched, so that what follows lies on top.
pub fn flush_macroquad() {
    // SAFETY: as above.
    unsafe { macroquad::window::get_internal_gl() }.flush();
}

/// miniquad tests depth only in a pipeline that writes it, and what is translucent must not.
pub fn write_depth(write: bool) {
    // SAFETY: called in a frame, when a context is current.
    unsafe { gl::glDepthMask(write.into()) }
}

/// A depth buffer that cannot be sampled. miniquad offers only a texture, which WebGL 1 may lack.
pub struct DepthBuffer(u32);

impl DepthBuffer {
    /// Gives one to the target of the pass that has begun.
    pub fn attach((width, height): (u32, u32)) -> Self {
        let kind = gl::GL_RENDERBUFFER;
        let mut name = 0;
        // SAFETY: as above, and there is room for the one name.
        unsafe {
            gl::glGenRenderbuffers(1, &mut name);
            gl::glBindRenderbuffer(kind, name);
            gl::glRenderbufferStorage(kind, gl::GL_DEPTH_COMPONENT16, width as i32, height as i32);
            gl::glFramebufferRenderbuffer(gl::GL_FRAMEBUFFER, gl::GL_DEPTH_ATTACHMENT, kind, name);
        }
        Self(name)
    }

    pub fn delete(self) {
        // SAFETY: as above.
        unsafe { gl::glDeleteRenderbuffers(1, &self.0) }
    }
}

/// Sets the driver to work on what has been drawn so far.
pub fn flush_graphics() {
    // SAFETY: as above.
    unsafe { gl::glFlush() }
}

/// Whether a graphics device of this name is no GPU.
pub fn is_software(renderer: &str) -> bool {
    ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"]
        .iter()
        .any(|name| renderer.contains(name))
}
