/* Turns the words that a loader has read into a sorted list. */
#ifndef PUZZLE_WORDS_BUILD_H
#define PUZZLE_WORDS_BUILD_H

#include "core/cursor.h"
#include "core/solver.h"
#include "words/loader.h"

/* Set the first two fields, and zero the rest. */
typedef struct {
    bool wanted[CASE_COUNT]; /* lower case always is */
    bool with_details;       /* gives every word its zeroed WordDetails */

    int length; /* of the bucket under way */
    Cursor cursor;
    Code renamed[CODE_LIMIT];
    void *spare; /* as large as the bucket, once that has shown itself out of order */
    uint32_t starts[CODE_LIMIT + 1];
    uint32_t kept;
} WordsBuilder;

/*
 * Fills an empty list with the words of the wanted cases, using up the buffers. SOLVER_FOUND ends
 * it; until then, neither the list nor the loader is fit for use.
 */
SolverStatus words_build_list(WordsBuilder *builder, WordList *list, Heap *heap, Loader *loader,
                              Deadline *deadline);

#endif
