/*
 * Reads a list of one word a line, in pieces of any size, so that the file is never in memory.
 * Whether capitals mark names shows only at the end, so until then words are kept apart by case.
 */
#ifndef PUZZLE_WORDS_LOADER_H
#define PUZZLE_WORDS_LOADER_H

#include "core/vec.h"
#include "words/list.h"

typedef enum { LOAD_OK, LOAD_NO_MEMORY, LOAD_BINARY, LOAD_TOO_MANY_LETTERS } LoadStatus;

typedef enum { CASE_LOWER, CASE_UPPER, CASE_MIXED, CASE_COUNT } WordCase;

/* Words of one length, end to end, as they came. */
typedef VEC(Code) WordBuffer;

/* A zeroed loader is ready to read. */
typedef struct {
    WordBuffer buffers[CASE_COUNT][WORD_MAX_LENGTH + 1];
    Alphabet alphabet;
    VEC(char) unfinished; /* the line that the last piece ended in */
    bool after_return;    /* a line feed now would belong to the line before */
    size_t lines;         /* those that have been read */

    bool skips_new_letters; /* once the alphabet is full, a word with one is a stray */

    size_t possessives;
    size_t phrases;   /* lines with spaces, hyphens or the like among their letters */
    size_t strays;    /* lines that are nothing like a word */
    size_t first_odd; /* the number of the first line of those three kinds */
} Loader;

/* A line is read once its end has come. */
LoadStatus words_load_piece(Loader *loader, Heap *heap, Text piece);

/*
 * Makes room for an input that is `times` as long as what has been read. Growing bit by bit would
 * touch twice the memory, which is much of the cost of loading. False means no memory.
 */
bool words_load_expect(Loader *loader, Heap *heap, size_t times);

/* How many lines held a word of this case. */
size_t words_loaded(const Loader *loader, WordCase word_case);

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
