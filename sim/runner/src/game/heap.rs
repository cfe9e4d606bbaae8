//! An allocator, for a game that uses `alloc`. One that does not links none of it.

use core::alloc::{GlobalAlloc, Layout};
use core::{mem::MaybeUninit, ptr};

const HEAP_BYTES: usize = 4 << 20;

static mut MEMORY: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();
static mut USED: usize = 0;
/// For each power of two, the last block of that size to be freed. It holds the one before it.
static mut FREE: [*mut u8; usize::BITS as usize] = [ptr::null_mut(); usize::BITS as usize];

/// Gives out blocks whose sizes are powers of two, and reuses each at its own size.
#[derive(Debug)]
pub struct Heap;

/// The least alignment, and the least size.
const ALIGNMENT: usize = 16;

/// The size of the block for `layout`, and the list of free ones.
fn class(layout: Layout) -> (usize, *mut *mut u8) {
    let size = layout.size().max(ALIGNMENT).next_power_of_two();
    // SAFETY: it only takes the address.
    (size, unsafe { &raw mut FREE[size.ilog2() as usize] })
}

// SAFETY: there is one thread and no interrupt, and a block is either in use or in one list.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (size, list) = class(layout);
        let alignment = layout.align().max(ALIGNMENT);
        // SAFETY: a free block holds a pointer, and a new one is checked to be within the memory.
        unsafe {
            let freed = *list;
            if !freed.is_null() && freed.addr().is_multiple_of(alignment) {
                *list = *freed.cast();
                return freed;
            }
            let memory = (&raw mut MEMORY).cast::<u8>();
            let start = USED + memory.add(USED).align_offset(alignment);
            if start.saturating_add(size) > HEAP_BYTES {
                return ptr::null_mut();
            }
            USED = start + size;
            memory.add(start)
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (_, list) = class(layout);
        // SAFETY: the block is no longer in use, and has the size and alignment for a pointer.
        unsafe {
            *block.cast() = *list;
            *list = block;
        }
    }
}
