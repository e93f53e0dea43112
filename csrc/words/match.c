/*
 * A bucket's index has a bit for each word and letter. It rules out 64 words at a step, by which
 * letters they hold; only the few that are left are compared place by place.
 */
#include "words/match.h"

#include <string.h>

#include "words/accents.h"

/* Blocks are filtered this many at a time, in a loop that compilers can vectorize. */
enum { BATCH_BLOCKS = 64, BATCH_WORK = 500 };

/* Past this many, moving the matches would take long, so they get all the room they could need. */
enum { MANY_MATCHES = 100000 };

static bool is_blank(Character character) {
    return character == '-' || character == '_' || character == '.' || character == '?';
}

static Character compared(const WordList *list, Character character) {
    Character letter = letters_fold(character, list->alphabet.is_turkic);
    return list->is_bare ? accents_strip(letter) : letter;
}

static void read_missed(const WordList *list, Text missed, Pattern *pattern) {
    while (missed.length > 0) {
        Character letter = compared(list, letters_take(&missed));
        Code code = alphabet_find(&list->alphabet, letter);
        if (code == NO_CODE) {
            if (letters_is_letter(letter) && pattern->misses < CODE_LIMIT) {
                pattern->misses++;
            }
        } else if (!pattern->missed[code]) {
            pattern->misses++;
            pattern->missed[code] = pattern->guessed[code] = true;
        }
    }
}

void words_read_pattern(const WordList *list, Text progress, Text missed, Pattern *pattern) {
    *pattern = (Pattern){0};
    read_missed(list, missed, pattern);
    Character characters[WORD_MAX_LENGTH];
    int length = letters_decode(progress, characters);
    for (int i = 0; i < length; i++) {
        if (is_blank(characters[i])) {
            pattern->blanks++;
            continue;
        }
        Code code = alphabet_find(&list->alphabet, compared(list, characters[i]));
        if (code == NO_CODE || pattern->missed[code]) {
            return;
        }
        pattern->shown[i] = code;
        pattern->shown_place = i;
        pattern->guessed[code] = true;
    }
    pattern->length = length < 0 ? 0 : length;
}

static Tiles read_tiles(const WordList *list, Text text) {
    Tiles tiles = {0};
    while (text.length > 0 && tiles.letters + tiles.blanks < INT32_MAX) {
        Character character = compared(list, letters_take(&text));
        if (letters_is_letter(character)) {
            tiles.counts[alphabet_find(&list->alphabet, character)]++;
            tiles.letters++;
        }
        tiles.blanks += character == '?';
    }
    return tiles;
}

static void limit_length(Query *query, int min, int max) {
    query->range.min = min > query->range.min ? min : query->range.min;
    query->range.max = max < query->range.max ? max : query->range.max;
}

/* Requires a word to start like the text, and if it `is_whole` to end there. */
static void read_start(const WordList *list, Text text, bool is_whole, Query *query) {
    Pattern start;
    words_read_pattern(list, text, (Text){0}, &start);
    bool can_fit = start.length > 0 || text.length == 0;
    for (int i = 0; i < start.length; i++) {
        Code *shown = &query->pattern.shown[i];
        can_fit &= *shown == NO_CODE || start.shown[i] == NO_CODE || *shown == start.shown[i];
        *shown |= start.shown[i];
        query->pattern.guessed[start.shown[i]] = true;
    }
    query->places = start.length > query->places ? start.length : query->places;
    int longest = is_whole ? start.length : WORD_MAX_LENGTH;
    limit_length(query, start.length, can_fit ? longest : 0);
}

void words_read_query(const WordList *list, const Conditions *conditions, Query *query) {
    *query = (Query){.pattern.query = query, .range = conditions->range};
    read_start(list, conditions->pattern, conditions->pattern.bytes != NULL, query);
    read_start(list, conditions->prefix, false, query);
    Tiles has = read_tiles(list, conditions->has);
    Tiles lacks = read_tiles(list, conditions->lacks);
    Tiles anagram = read_tiles(list, conditions->anagram);
    if (conditions->anagram.bytes != NULL) {
        limit_length(query, anagram.letters + anagram.blanks, anagram.letters + anagram.blanks);
    }
    Tiles *offered = &query->offered;
    *offered = conditions->from_letters.bytes != NULL ? read_tiles(list, conditions->from_letters)
                                                      : (Tiles){.blanks = WORD_MAX_LENGTH};
    limit_length(query, has.letters, offered->letters + offered->blanks);
    limit_length(query, 1, has.counts[NO_CODE] + anagram.counts[NO_CODE] > 0 ? 0 : WORD_MAX_LENGTH);
    Pattern *pattern = &query->pattern;
    int repeats = 0;
    for (int code = FIRST_CODE; code < CODE_LIMIT && query->range.min <= query->range.max; code++) {
        int copies =
            has.counts[code] > anagram.counts[code] ? has.counts[code] : anagram.counts[code];
        bool is_needed = copies > 0 || pattern->guessed[code];
        pattern->missed[code] =
            lacks.counts[code] > 0 || offered->counts[code] + offered->blanks == 0;
        pattern->guessed[code] = is_needed || pattern->missed[code];
        if (is_needed && pattern->missed[code]) {
            query->range.max = 0;
        } else if (copies > 1) {
            query->repeated[repeats] = (Code)code;
            query->copies[repeats++] = (uint8_t)copies;
        }
    }
}

/* Adds the next block of words to the index. */
static void index_block(Bucket *bucket, size_t letters) {
    size_t blocks = bucket_blocks(bucket);
    uint64_t sets[ALPHABET_MAX_LETTERS];
    memset(sets, 0, letters * sizeof *sets);
    uint32_t first = bucket->indexed;
    uint32_t count = bucket->count - first < BLOCK_WORDS ? bucket->count - first : BLOCK_WORDS;
    for (uint32_t bit = 0; bit < count; bit++) {
        const Code *word = bucket_word(bucket, first + bit);
        for (int i = 0; i < bucket->length; i++) {
            sets[word[i] - FIRST_CODE] |= UINT64_C(1) << bit;
        }
    }
    for (size_t letter = 0; letter < letters; letter++) {
        bucket->holding[letter * blocks + first / BLOCK_WORDS] = sets[letter];
    }
    bucket->indexed += count;
}

/* Its progress is kept in the bucket, so searches that take turns share the work. */
static SolverStatus make_index(WordList *list, Heap *heap, int length, Deadline *deadline) {
    Bucket *bucket = &list->buckets[length];
    size_t letters = (size_t)(alphabet_end(&list->alphabet) - FIRST_CODE);
    while (bucket->indexed < bucket->count) {
        if (bucket->holding == NULL) {
            bucket->holding = HEAP_ARRAY(heap, uint64_t, letters * bucket_blocks(bucket));
        }
        if (bucket->holding == NULL) {
            return SOLVER_NO_MEMORY;
        }
        index_block(bucket, letters);
        if (deadline_spend(deadline, BLOCK_WORDS * length)) {
            return SOLVER_PAUSED;
        }
    }
    return SOLVER_FOUND;
}

/* Marks the words, in `count` blocks from `first`, that hold every shown letter and no miss. */
static void filter_blocks(const WordList *list, const Pattern *pattern, size_t first, size_t count,
                          uint64_t *restrict left) {
    const Bucket *bucket = &list->buckets[pattern->length];
    size_t blocks = bucket_blocks(bucket);
    memset(left, 0xFF, count * sizeof *left);
    if (first + count == blocks) {
        left[count - 1] >>= blocks * BLOCK_WORDS - bucket->count;
    }
    for (int code = FIRST_CODE; code < alphabet_end(&list->alphabet); code++) {
        if (pattern->guessed[code]) {
            const uint64_t *holding =
                bucket->holding + (size_t)(code - FIRST_CODE) * blocks + first;
            uint64_t flip = pattern->missed[code] ? UINT64_MAX : 0;
            for (size_t i = 0; i < count; i++) {
                left[i] &= holding[i] ^ flip;
            }
        }
    }
}

/* What the word would show, given the guesses, must be what is shown. */
static bool fits(const Pattern *pattern, const Code *word) {
    if (pattern->shown[pattern->shown_place] != NO_CODE &&
        pattern->shown[pattern->shown_place] != word[pattern->shown_place]) {
        return false;
    }
    int differences = 0;
    for (int i = 0; i < pattern->length; i++) {
        /* The product is the code if it was guessed, and otherwise NO_CODE. */
        differences |= word[i] * pattern->guessed[word[i]] ^ pattern->shown[i];
    }
    return differences == 0;
}

static bool can_spell(const Tiles *tiles, const Code *word, int length) {
    uint8_t used[CODE_LIMIT] = {0};
    int blanks = tiles->blanks;
    for (int i = 0; i < length && blanks >= 0; i++) {
        blanks -= ++used[word[i]] > tiles->counts[word[i]];
    }
    return blanks >= 0;
}

/* The index has seen to which letters the word holds and lacks. */
static bool answers(const Query *query, const Code *word) {
    for (int i = 0; i < query->places; i++) {
        if (query->pattern.shown[i] != NO_CODE && query->pattern.shown[i] != word[i]) {
            return false;
        }
    }
    int length = query->pattern.length;
    for (int at = 0; query->repeated[at] != NO_CODE; at++) {
        int copies = 0;
        for (int i = 0; i < length; i++) {
            copies += word[i] == query->repeated[at];
        }
        if (copies < query->copies[at]) {
            return false;
        }
    }
    return query->offered.blanks >= length || can_spell(&query->offered, word, length);
}

/* Tries the next batch of blocks, and returns the work that took, or -1 for no memory. */
static int match_batch(const WordList *list, const Pattern *pattern, Matches *matches,
                       Heap *scratch) {
    const Bucket *bucket = &list->buckets[pattern->length];
    size_t first = matches->blocks_done;
    size_t count = bucket_blocks(bucket) - first;
    count = count < BATCH_BLOCKS ? count : BATCH_BLOCKS;
    if (matches->indices.count > MANY_MATCHES &&
        !VEC_RESERVE(scratch, &matches->indices, bucket->count)) {
        return -1;
    }
    uint64_t left[BATCH_BLOCKS];
    filter_blocks(list, pattern, first, count, left);
    int tried = 0;
    for (size_t i = 0; i < count; i++) {
        for (uint64_t bits = left[i]; bits != 0; bits &= bits - 1, tried++) {
            uint32_t index = (uint32_t)((first + i) * BLOCK_WORDS + (size_t)bits_lowest(bits));
            const Code *word = bucket_word(bucket, index);
            if ((pattern->query != NULL ? answers(pattern->query, word) : fits(pattern, word)) &&
                !VEC_PUSH(scratch, &matches->indices, index)) {
                return -1;
            }
        }
    }
    matches->blocks_done += count;
    return BATCH_WORK + tried * pattern->length;
}

SolverStatus words_match(WordList *list, Heap *heap, const Pattern *pattern, Matches *matches,
                         Heap *scratch, Deadline *deadline) {
    SolverStatus status = make_index(list, heap, pattern->length, deadline);
    size_t blocks = bucket_blocks(&list->buckets[pattern->length]);
    while (status == SOLVER_FOUND && matches->blocks_done < blocks) {
        int work = match_batch(list, pattern, matches, scratch);
        if (work < 0) {
            return SOLVER_NO_MEMORY;
        }
        if (deadline_spend(deadline, work)) {
            return SOLVER_PAUSED;
        }
    }
    return status;
}
