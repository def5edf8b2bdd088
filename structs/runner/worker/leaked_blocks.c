/*
Records the blocks that a module allocates with malloc, then counts the unreachable ones.
LeakSanitizer would need ptrace, and does not scan Python's arenas.
*/
#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                              void (*)(const volatile void *));
void __asan_get_shadow_mapping(size_t *scale, size_t *offset);

#define MAX_BLOCKS (1 << 17)
#define MAX_FRAMES 16
#define POINTER_SIZE sizeof(uintptr_t)

typedef struct {
    uintptr_t start, end;
} Range;

typedef struct {
    uintptr_t inverted_address; /* so that this table has no pointer to the block */
    size_t size;
    int is_marked;
} Block;

static Range module, numpy;
static Block blocks[MAX_BLOCKS];
static size_t pending[MAX_BLOCKS], pending_count;
static _Atomic size_t block_count, allocation_count;
static _Atomic int is_tracking;
/* With the default TLS model, the first access in a thread would call malloc. */
static _Thread_local int is_unwinding __attribute__((tls_model("initial-exec")));

static int
contains_address(Range range, void *address)
{
    return range.start <= (uintptr_t)address && (uintptr_t)address < range.end;
}

/* One NumPy frame may be PyDataMem_NEW. With more, the block belongs to NumPy. */
static int
is_called_by_module(void)
{
    void *frames[MAX_FRAMES];
    int depth = backtrace(frames, MAX_FRAMES), numpy_frame_count = 0;
    for (int i = 0; i < depth && numpy_frame_count <= 1; i++) {
        if (contains_address(module, frames[i])) {
            return 1;
        }
        numpy_frame_count += contains_address(numpy, frames[i]);
    }
    return 0;
}

static void
record_malloc(const volatile void *block, size_t size)
{
    if (is_tracking && !is_unwinding && allocation_count++ < MAX_BLOCKS) {
        is_unwinding = 1; /* backtrace may allocate */
        if (is_called_by_module()) {
            blocks[block_count++] = (Block){~(uintptr_t)block, size, 0};
        }
        is_unwinding = 0;
    }
}

static void
ignore_free(const volatile void *block)
{
    (void)block;
}

void
set_library_ranges(uintptr_t module_start, uintptr_t module_end, uintptr_t numpy_start,
                   uintptr_t numpy_end)
{
    module = (Range){module_start, module_end};
    numpy = (Range){numpy_start, numpy_end};
    is_called_by_module(); /* loads the unwinder, which must not happen inside malloc */
}

/* Call only once in a process. */
void
start_tracking(void)
{
    is_tracking = __sanitizer_install_malloc_and_free_hooks(record_malloc, ignore_free);
}

static int
compare_addresses(const void *left, const void *right)
{
    uintptr_t a = ~((const Block *)left)->inverted_address,
              b = ~((const Block *)right)->inverted_address;
    return (a > b) - (a < b);
}

/* Keep one entry for each allocated block, sorted by address. */
static void
remove_freed_blocks(void)
{
    size_t live_count = 0;
    qsort(blocks, block_count, sizeof(Block), compare_addresses);
    for (size_t i = 0; i < block_count; i++) {
        void *start = (void *)~blocks[i].inverted_address;
        if ((live_count == 0 ||
             blocks[live_count - 1].inverted_address != blocks[i].inverted_address) &&
            __sanitizer_get_ownership(start) &&
            __sanitizer_get_allocated_size(start) == blocks[i].size) {
            blocks[live_count++] = blocks[i];
        }
    }
    block_count = live_count;
}

/* Return the block that contains `address`, or NULL. */
static inline Block *
find_block(uintptr_t address)
{
    const Block *last = &blocks[block_count - 1];
    if (address < ~blocks[0].inverted_address ||
        address >= ~last->inverted_address + last->size) {
        return NULL;
    }
    size_t low = 0, high = block_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(~blocks[middle].inverted_address <= address ? &low : &high) = middle;
    }
    return address - ~blocks[low].inverted_address < blocks[low].size ? &blocks[low]
                                                                      : NULL;
}

/* `source` is the location of the pointer, or 0 if that is in a marked block. */
static inline void
mark_block(uintptr_t address, uintptr_t source)
{
    Block *block = find_block(address);
    if (block != NULL && !block->is_marked && find_block(source) == NULL) {
        block->is_marked = 1;
        pending[pending_count++] = block - blocks;
    }
}

/* Test every offset, because a packed struct may contain an unaligned pointer. */
static void
scan_bytes(const char *bytes, ssize_t size, uintptr_t source)
{
    for (ssize_t i = 0; i + (ssize_t)POINTER_SIZE <= size; i++) {
        uint64_t word = 0;
        __builtin_memcpy(&word, bytes + i, POINTER_SIZE);
        if (word != 0) {
            mark_block(word, source ? source + i : 0);
        }
        if (word != 0 && i % POINTER_SIZE == 0) {
            /* A Python int stores an address as two digits of 30 bits. */
            mark_block((word & 0xFFFFFFFF) | word >> 32 << 30, source ? source + i : 0);
        }
    }
}

static void
scan_roots(int memory, Range range)
{
    char bytes[1 << 16];
    for (uintptr_t address = range.start; address < range.end;
         address += sizeof bytes) {
        size_t size =
            range.end - address < sizeof bytes ? range.end - address : sizeof bytes;
        scan_bytes(bytes, pread(memory, bytes, size, address),
                   address); /* pread cannot fault */
    }
}

static int
scan_process(void)
{
    size_t scale, shadow;
    __asan_get_shadow_mapping(&scale, &shadow);
    uintptr_t shadow_end = shadow + ((uintptr_t)&scale >> scale);
    int memory = open("/proc/self/mem", O_RDONLY);
    FILE *maps = memory < 0 ? NULL : fopen("/proc/self/maps", "r");
    if (maps == NULL) {
        return -1;
    }
    Range range;
    char permissions[5];
    while (fscanf(maps, "%" SCNxPTR "-%" SCNxPTR " %4s%*[^\n]", &range.start,
                  &range.end, permissions) == 3) {
        if (permissions[1] == 'w' &&
            (range.end <= shadow || range.start > shadow_end)) {
            scan_roots(memory, range);
        }
    }
    fclose(maps);
    return close(memory);
}

/* Stop tracking. Return 0 if fewer than `threshold` blocks remain, and -1 on error. */
long
count_leaked_blocks(long threshold)
{
    is_tracking = 0;
    remove_freed_blocks();
    if (block_count == 0 || (long)block_count < threshold) {
        return 0;
    }
    if (scan_process() < 0) {
        return -1;
    }
    long leaked_count = block_count;
    for (; pending_count > 0; leaked_count--) {
        Block block = blocks[pending[--pending_count]];
        scan_bytes((char *)~block.inverted_address, block.size, 0);
    }
    return leaked_count;
}
