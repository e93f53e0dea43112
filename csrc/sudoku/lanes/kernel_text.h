/*
 * Moves puzzles between their text and the lanes. A vector is taken as blocks of 16 bytes, and
 * every eighth lane gives one a piece of its text. Transposing eight such vectors, block by block,
 * leaves each lane with two of its own characters in each.
 *
 * The file that includes this one, after kernel_body.h, first defines `mask_of`, `load_blocks`,
 * `store_blocks`, and `interleave` and `look_up`, which work within each block.
 */
enum { BLOCK = 16, LAST_BLOCK = SUDOKU_CLASSIC_CELLS - BLOCK };

KERNEL static ALWAYS_INLINE void transpose(Vector rows[8]) {
    SUDOKU_UNROLLED
    for (int round = 0; round < 3; round++) {
        Vector mixed[8];
        SUDOKU_UNROLLED
        for (int i = 0; i < 4; i++) {
            interleave(rows[i], rows[i + 4], &mixed[2 * i]);
        }
        SUDOKU_UNROLLED
        for (int i = 0; i < 8; i++) {
            rows[i] = mixed[i];
        }
    }
}

/* The last block overlaps the one before. */
static ALWAYS_INLINE int block_start(int cell) {
    return cell < LAST_BLOCK ? cell : LAST_BLOCK;
}

KERNEL static ALWAYS_INLINE void store_if(Mask mask, uint16_t *lanes, Vector vector) {
    store(lanes, pick(mask, vector, load(lanes)));
}

KERNEL static void read_texts(SudokuPositions *positions, SudokuLaneSet lanes,
                              const char *const *texts) {
    /* The two bytes of a cell's candidates, by the low four bits of its digit or dot. */
    static const uint8_t LOW[16] = {0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, ['.' & 15] = 0xff};
    static const uint8_t HIGH[16] = {[0] = 1, [9] = 1, ['.' & 15] = 1};
    for (int lane = 0; lane < SUDOKU_LANES; lane += WIDTH) {
        Mask wanted = mask_of(lanes >> lane);
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell += BLOCK) {
            int first = block_start(cell);
            Vector pairs[8];
            SUDOKU_UNROLLED
            for (int i = 0; i < 8; i++) {
                pairs[i] = load_blocks(texts + lane + i, first);
            }
            transpose(pairs);
            SUDOKU_UNROLLED
            for (int i = 0; i < 8; i++) {
                Vector low = look_up(LOW, pairs[i]);
                Vector high = look_up(HIGH, pairs[i]);
                store_if(wanted, &positions->cells[first + 2 * i][lane], (low & 0xff) | high << 8);
                store_if(wanted, &positions->cells[first + 2 * i + 1][lane],
                         low >> 8 | (high & 0xff00));
            }
        }
    }
}

KERNEL static void write_texts(const SudokuPositions *positions, char *const *texts) {
    /* Each single bit, times this de Bruijn sequence, has different top four bits. */
    enum { SEQUENCE = 0x09af };
    static const uint8_t SYMBOLS[16] = {
        '1', '2', '3', '6', '4', [6] = '7', [9] = '5', [10] = '9', [13] = '8'};
    for (int lane = 0; lane < SUDOKU_LANES; lane += WIDTH) {
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell += BLOCK) {
            int first = block_start(cell);
            Vector pairs[8];
            SUDOKU_UNROLLED
            for (int i = 0; i < 8; i++) {
                Vector one = load(&positions->cells[first + 2 * i][lane]) * SEQUENCE;
                Vector two = load(&positions->cells[first + 2 * i + 1][lane]) * SEQUENCE;
                pairs[i] = look_up(SYMBOLS, one >> 12 | (two >> 4 & 0x0f00));
            }
            transpose(pairs);
            SUDOKU_UNROLLED
            for (int i = 0; i < 8; i++) {
                store_blocks(texts + lane + i, first, pairs[i]);
            }
        }
    }
}
