//! Unpacks LZMA, which browsers cannot. It packs a game about 13% smaller than a zip or gzip does.
//!
//! `scripts/web.sh` adds the packed game to this module as a custom section, and `cover.js` runs it.

#![cfg_attr(target_arch = "wasm32", no_std)]
#![allow(unsafe_code)]

use core::slice;
use lzma_rust2::{LzmaReader, Read};

/// Returns the length of what it has written after the input, or 0 if the input is cut short or
/// makes no sense. LZMA has no checksum, so other damage shows when the result is compiled.
///
/// # Safety
///
/// The caller owns `total` bytes at `start`: the input, and then room for the output.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, input_bytes: usize, total: usize) -> usize {
    // SAFETY: the caller's promise.
    let memory = unsafe { slice::from_raw_parts_mut(start, total) };
    let (input, output) = memory.split_at_mut(input_bytes);
    let reader = LzmaReader::new_mem_limit(&*input, u32::MAX, None);
    // It fills the output unless the input ends first.
    reader.and_then(|mut it| it.read(output)).unwrap_or(0)
}

/// The standard library's allocator and panic messages would double the module's size.
#[cfg(target_arch = "wasm32")]
mod runtime {
    use core::alloc::{GlobalAlloc, Layout};
    use core::arch::wasm32::{memory_grow, unreachable};

    const PAGE_BYTES: usize = 1 << 16;

    /// The decoder allocates a few times, and the whole module is dropped after one call.
    struct FreshPages;

    #[global_allocator]
    static ALLOCATOR: FreshPages = FreshPages;

    // SAFETY: a fresh page is used by nothing else, and is aligned for any type.
    unsafe impl GlobalAlloc for FreshPages {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            match memory_grow(0, layout.size().div_ceil(PAGE_BYTES)) {
                usize::MAX => core::ptr::null_mut(),
                page => (page * PAGE_BYTES) as *mut u8,
            }
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }

    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo) -> ! {
        unreachable()
    }
}
