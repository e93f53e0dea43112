#include "sudoku/logic/inquiry.h"

#include <stdlib.h>
#include <string.h>

void sudoku_inquire(SudokuInquiry *inquiry, SudokuPosition *position, SudokuStepList *list) {
    /* The steps are too large to zero for each of the generator's inquiries. */
    inquiry->found = inquiry->indexed = false;
    inquiry->position = position;
    inquiry->ceiling = SUDOKU_TOP_RATING;
    inquiry->with_extras = true;
    inquiry->only = NULL;
    inquiry->list = list;
    inquiry->list_limit = SUDOKU_MAX_STEPS_A_SEARCH;
    inquiry->row = SUDOKU_TECHNIQUES;
    inquiry->part = 0;
    inquiry->reports = 0;
    inquiry->easiest_order = UINT64_MAX;
    inquiry->step.inquiry = inquiry;
    sudoku_step_clear(&inquiry->step);
}

void sudoku_inquire_rated(SudokuInquiry *inquiry, SudokuPosition *position, int ceiling) {
    sudoku_inquire(inquiry, position, NULL);
    inquiry->ceiling = ceiling;
    inquiry->with_extras = false;
}

static uint64_t hash_candidate(SudokuCandidate candidate) {
    return bits_mix(1U + candidate.cell * SUDOKU_MAX_SIZE + candidate.digit);
}

static uint64_t hash_effect(const SudokuStep *step) {
    uint64_t hash = 0;
    for (const char *letter = step->technique->name; *letter != '\0'; letter++) {
        hash = hash * BITS_GOLDEN_RATIO + (unsigned char)*letter;
    }
    for (int i = 0; i < step->removal_count; i++) {
        hash += hash_candidate(step->removals[i]);
    }
    return bits_mix(step->places ? hash - hash_candidate(step->subject) : hash);
}

static uint16_t *slot_for(SudokuStepList *list, uint64_t effect) {
    size_t slot_count = sizeof list->slots / sizeof *list->slots;
    size_t slot = (size_t)(effect % slot_count);
    while (list->slots[slot] != 0 && list->items[list->slots[slot] - 1].effect != effect) {
        slot = (slot + 1) % slot_count;
    }
    return &list->slots[slot];
}

static void add_to_list(SudokuInquiry *inquiry, const SudokuStep *step, uint64_t order) {
    SudokuStepList *list = inquiry->list;
    uint64_t effect = hash_effect(step);
    uint16_t *slot = slot_for(list, effect);
    if (*slot == 0) {
        /* A search's limit must not keep the hint out. */
        bool has_room = list->count < inquiry->list_limit || order == inquiry->easiest_order;
        if (!has_room || list->count == SUDOKU_MAX_STEPS) {
            return;
        }
        SudokuStep *room = HEAP_ARRAY(inquiry->position->heap, SudokuStep, 1);
        if (room == NULL) {
            inquiry->position->no_memory = true;
            return;
        }
        list->items[list->count++] = (SudokuListed){effect, UINT64_MAX, room};
        *slot = (uint16_t)list->count;
    }
    SudokuListed *item = &list->items[*slot - 1];
    if (order < item->order) {
        item->order = order;
        sudoku_step_copy(item->step, step);
    }
}

static bool shares_scan(const SudokuTechnique *row, const SudokuTechnique *other) {
    return row->scan == other->scan && row->variant == other->variant;
}

static bool is_asked_for(const SudokuInquiry *inquiry, const SudokuTechnique *row) {
    return inquiry->only == NULL || sudoku_same_name(row, inquiry->only);
}

/* A trial or a free choice applies only where nothing else does, so those need every search. */
static bool is_allowed(const SudokuInquiry *inquiry, const SudokuTechnique *row) {
    return (inquiry->with_extras || !row->extra) &&
           (is_asked_for(inquiry, row) || inquiry->only->find == sudoku_find_answer);
}

/* The row for a form of what the search in hand finds, or NULL if it is not wanted. */
static const SudokuTechnique *row_of_form(const SudokuInquiry *inquiry, int form) {
    const SudokuTechnique *row = inquiry->row;
    while (row->name != NULL && !(row->form == form && shares_scan(row, inquiry->row))) {
        row++;
    }
    return row->name != NULL && is_allowed(inquiry, row) ? row : NULL;
}

/*
 * Steps go by rating and then by search. A long search puts its smallest patterns first, and then
 * those that remove most. A quick one may stop at its first, so its steps stay as they were found.
 */
static uint64_t order_of(SudokuInquiry *inquiry, const SudokuStep *step) {
    uint64_t order = (uint64_t)step->rating << 56 |
                     (uint64_t)(inquiry->row - SUDOKU_TECHNIQUES) << 48 | inquiry->reports++;
    if (inquiry->row->scan != NULL) {
        int spared = step->places ? 0 : SUDOKU_STEP_ITEMS - step->removal_count;
        order |= (uint64_t)(step->cell_count + step->link_count) << 40 | (uint64_t)spared << 32;
    }
    return order;
}

static void consider(SudokuInquiry *inquiry, SudokuStep *step) {
    step->technique = row_of_form(inquiry, step->form);
    if (step->technique == NULL) {
        return;
    }
    int rating = step->technique->rating + step->penalty;
    step->rating = rating < SUDOKU_TOP_RATING ? rating : SUDOKU_TOP_RATING;
    if (step->rating > inquiry->ceiling) {
        return;
    }
    uint64_t order = order_of(inquiry, step);
    if (order < inquiry->easiest_order) {
        inquiry->found = true;
        sudoku_step_copy(&inquiry->easiest, step);
        inquiry->easiest_order = order;
    }
    if (inquiry->list == NULL) {
        inquiry->ceiling = step->rating;
    } else if (is_asked_for(inquiry, step->technique)) {
        add_to_list(inquiry, step, order);
    }
}

bool sudoku_step_report(SudokuStep *step) {
    bool has_effect = step->places || step->removal_count > 0;
    if (has_effect) {
        consider(step->inquiry, step);
    }
    sudoku_step_clear(step);
    return has_effect && step->inquiry->list == NULL;
}

bool sudoku_step_place(SudokuStep *step, int cell, int digit) {
    step->places = true;
    step->subject = sudoku_candidate(cell, digit);
    return sudoku_step_report(step);
}

static bool is_wanted(const SudokuInquiry *inquiry, const SudokuTechnique *row) {
    return (!row->for_clues || inquiry->position->grid.layout->has_clues) &&
           is_allowed(inquiry, row);
}

/* A long search runs once, at the first wanted row that names it. */
static bool starts_search(const SudokuInquiry *inquiry, const SudokuTechnique *row) {
    if (!is_wanted(inquiry, row)) {
        return false;
    }
    if (row->scan == NULL) {
        return true;
    }
    for (const SudokuTechnique *earlier = row - 1; earlier >= SUDOKU_TECHNIQUES; earlier--) {
        if (shares_scan(earlier, row) && is_wanted(inquiry, earlier)) {
            return false;
        }
    }
    return true;
}

/* Whether a row or any after it could matter. Of two steps that rate alike, the first wins. */
static bool is_in_reach(const SudokuInquiry *inquiry, const SudokuTechnique *row) {
    bool ties = inquiry->found && inquiry->list == NULL && row->rating == inquiry->ceiling;
    return row->name != NULL && row->rating <= inquiry->ceiling && !ties;
}

static void next_row(SudokuInquiry *inquiry) {
    inquiry->row++;
    inquiry->part = 0;
    if (inquiry->list != NULL) {
        inquiry->list_limit = inquiry->list->count + SUDOKU_MAX_STEPS_A_SEARCH;
    }
}

/* Does a quick search or part of a long one, and returns roughly the nanoseconds that it took. */
static int search(SudokuInquiry *inquiry) {
    const SudokuTechnique *row = inquiry->row;
    SudokuPosition *position = inquiry->position;
    if (row->find != NULL) {
        row->find(position, row->variant, &inquiry->step);
        next_row(inquiry);
        int cell_count = position->grid.layout->cell_count;
        return inquiry->list != NULL ? DEADLINE_STRIDE
                                     : cell_count * cell_count * row->rating / 512;
    }
    if (!inquiry->indexed) {
        sudoku_position_index(position);
        inquiry->indexed = true;
    }
    inquiry->part = row->scan(position, row->variant, inquiry->part, &inquiry->step);
    if (inquiry->part == SUDOKU_SCAN_OVER) {
        next_row(inquiry);
    }
    return DEADLINE_STRIDE;
}

static int compare_listed(const void *a, const void *b) {
    uint64_t first = ((const SudokuListed *)a)->order;
    uint64_t second = ((const SudokuListed *)b)->order;
    return (first > second) - (first < second);
}

bool sudoku_inquiry_advance(SudokuInquiry *inquiry, Deadline *deadline) {
    while (inquiry->part > 0 || is_in_reach(inquiry, inquiry->row)) {
        if (inquiry->part == 0 && !starts_search(inquiry, inquiry->row)) {
            next_row(inquiry);
        } else if (deadline_spend(deadline, search(inquiry))) {
            return false;
        }
    }
    SudokuStepList *list = inquiry->list;
    if (list != NULL) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_listed);
    }
    return true;
}
