#include "hangman/evil.h"

#include <string.h>

#include "core/bits.h"
#include "words/accents.h"

/* How an evil round answers a guess, over any subset of its candidates. */

typedef struct {
    Places places;
    int size;
} Family;

typedef struct {
    /* The candidates, as the round compares them. */
    const Code *words;
    int length;
    Alphabet alphabet;

    int *members;  /* the candidates' indices; a subset is the first so many */
    Family *table; /* for counting, by hash */
} Families;

static const Code *word_of(const Families *families, int member) {
    return families->words + (size_t)families->members[member] * (size_t)families->length;
}

static size_t table_size(int count) {
    size_t size = 2;
    while (size <= (size_t)count + (size_t)count / 2) {
        size *= 2;
    }
    return size;
}

/* False means no memory. */
static bool open_families(Families *families, const Round *round, Heap *heap) {
    *families = (Families){
        .words = hangman_candidate(round, 0),
        .length = round->length,
        .alphabet = round->alphabet,
        .members = HEAP_ARRAY(heap, int, (size_t)round->candidate_count),
        .table = HEAP_ARRAY(heap, Family, table_size(round->candidate_count)),
    };
    if (round->rules.folds_accents) {
        BareAlphabet bare;
        accents_strip_alphabet(&round->alphabet, &bare);
        size_t size = (size_t)round->candidate_count * (size_t)round->length;
        Code *stripped = HEAP_ARRAY(heap, Code, size);
        if (stripped != NULL) {
            accents_strip_codes(&bare, families->words, size, stripped);
        }
        families->words = stripped;
        families->alphabet = bare.alphabet;
    }
    if (families->words == NULL || families->members == NULL || families->table == NULL) {
        return false;
    }
    for (int i = 0; i < round->candidate_count; i++) {
        families->members[i] = i;
    }
    return true;
}

static Places places_of(const Families *families, int member, Code code) {
    const Code *word = word_of(families, member);
    Places places = 0;
    int i = 0;
    for (; i + 8 <= families->length; i += 8) {
        const uint64_t low_bits = BITS_EACH_BYTE * 0x7F;
        uint64_t differences = bits_little_endian(word + i) ^ BITS_EACH_BYTE * code;
        /* The sum carries into the top bit of each byte that is not zero. */
        places |= bits_of_bytes(~(((differences & low_bits) + low_bits) | differences)) << i;
    }
    for (; i < families->length; i++) {
        places |= (Places)(word[i] == code) << i;
    }
    return places;
}

static bool is_preferred(Family a, Family b) {
    if (a.size != b.size) {
        return a.size > b.size;
    }
    int shown = bits_count(a.places) - bits_count(b.places);
    return shown != 0 ? shown < 0 : a.places < b.places;
}

/*
 * The family that the round keeps, out of the first `count` members: the miss if that ends the
 * game, and otherwise the largest, then the one that shows least, then the lowest `places`.
 */
static Family choose_family(Families *families, int count, Code code, int lives) {
    size_t size = table_size(count);
    Family *table = memset(families->table, 0, size * sizeof *table);
    Family best = {0};
    Family miss = {0};
    for (int member = 0; member < count; member++) {
        Places places = places_of(families, member, code);
        size_t slot = (size_t)bits_mix(places) & (size - 1);
        while (table[slot].size > 0 && table[slot].places != places) {
            slot = (slot + 1) & (size - 1);
        }
        table[slot] = (Family){places, table[slot].size + 1};
        best = is_preferred(table[slot], best) ? table[slot] : best;
        miss.size += places == 0;
    }
    return lives == 1 && miss.size > 0 ? miss : best;
}

/* Moves the family to the front of the first `count` members, keeping its order. */
static void keep_family(Families *families, int count, Code code, Family family) {
    for (int member = 0, kept = 0; member < count; member++) {
        if (places_of(families, member, code) == family.places) {
            int moved = families->members[kept];
            families->members[kept++] = families->members[member];
            families->members[member] = moved;
        }
    }
}

static void choose_current_word(Round *round) {
    const Code *middle = hangman_candidate(round, round->candidate_count / 2);
    alphabet_spell(&round->alphabet, middle, round->length, round->word);
}

static void set_candidate(Round *round, int index, const Code *word) {
    memmove((Code *)hangman_candidate(round, index), word, (size_t)round->length);
}

int hangman_evil_count(const Bucket *bucket) {
    uint32_t allowed = bucket->count - bucket->barred_count;
    return allowed < EVIL_MAX_CANDIDATES ? (int)allowed : EVIL_MAX_CANDIDATES;
}

void hangman_evil_start(Round *round, const WordList *list, int length, RoundRules rules) {
    const Bucket *bucket = &list->buckets[length];
    round->length = length;
    round->hidden = UINT64_MAX >> (WORD_MAX_LENGTH - length);
    round->rules = rules;
    round->alphabet = list->alphabet;

    /*
     * Too large a bucket gives words that are evenly spaced along it: each allowed word adds
     * `wanted` to the share, and is taken when that reaches `allowed`. Where no word of a block is
     * barred, the loop jumps ahead.
     */
    uint32_t allowed = bucket->count - bucket->barred_count;
    uint32_t wanted = (uint32_t)hangman_evil_count(bucket);
    for (uint32_t index = 0, share = 0; index < bucket->count; index++) {
        if (share + wanted < allowed &&
            (bucket->barred == NULL || bucket->barred[index / BLOCK_WORDS] == 0)) {
            uint32_t to_next = (allowed - share - 1) / wanted;
            uint32_t to_block_end = BLOCK_WORDS - 1 - index % BLOCK_WORDS;
            uint32_t skipped = to_next < to_block_end ? to_next : to_block_end;
            index += skipped;
            share += skipped * wanted;
        }
        share += bucket_is_barred(bucket, index) ? 0 : wanted;
        if (share >= allowed) {
            share -= allowed;
            set_candidate(round, round->candidate_count++, bucket_word(bucket, index));
        }
    }
    choose_current_word(round);
}

bool hangman_evil_dodge(Round *round, Character letter, Heap *scratch) {
    Families families;
    if (!open_families(&families, round, scratch)) {
        return false;
    }
    Code code = alphabet_find(&families.alphabet, letter);
    int count = round->candidate_count;
    Family family = choose_family(&families, count, code, hangman_lives_left(round));
    keep_family(&families, count, code, family);
    for (int i = 0; i < family.size; i++) {
        set_candidate(round, i, hangman_candidate(round, families.members[i]));
    }
    round->candidate_count = family.size;
    choose_current_word(round);
    return true;
}

void hangman_evil_dodge_word(Round *round, const WordGuess *guess) {
    if (guess->length != round->length) {
        return;
    }
    Character compared[CODE_LIMIT];
    for (int code = FIRST_CODE; code < alphabet_end(&round->alphabet); code++) {
        Character letter = alphabet_letter(&round->alphabet, (Code)code);
        compared[code] = round->rules.folds_accents ? accents_strip(letter) : letter;
    }
    int kept = 0;
    for (int i = 0; i < round->candidate_count; i++) {
        const Code *word = hangman_candidate(round, i);
        int alike = 0;
        while (alike < round->length && compared[word[alike]] == guess->letters[alike]) {
            alike++;
        }
        if (alike < round->length) {
            set_candidate(round, kept++, hangman_candidate(round, i));
        }
    }
    if (kept > 0) {
        round->candidate_count = kept;
        choose_current_word(round);
    }
}

/*
 * The dodging is fixed, so beating it is a puzzle for one player: a depth-first search over guesses
 * that narrow the candidates. No letter does so twice, so the alphabet bounds the stack.
 */
/* Work counts the candidates that are visited, and a fixed charge for each guess. */
enum { GUESS_WORK = 4, MAX_WORK = 20000000, DEAD_END_SLOTS = 1 << 16 };
enum { NANOSECONDS_PER_WORK = 15 };

typedef struct {
    Family family;
    Code code;
} Option;

/* A position: the first `count` members. Its options are listed first, and then tried. */
typedef struct {
    int count;
    int lives;
    uint64_t hash;
    Option *options; /* most promising first */
    int listed;
    int next_code;
    int tried;
} Level;

struct EvilSearch {
    const Round *round;
    Families families;
    uint64_t *dead_ends;      /* hashes of lost positions, which many orders of guesses reach */
    int64_t work;             /* what is left */
    bool present[CODE_LIMIT]; /* the letters of the level that is being listed */
    Level levels[ALPHABET_MAX_LETTERS + 1];
    Level *level;
};

static bool is_more_promising(Family a, Family b) {
    return (a.places == 0) != (b.places == 0) ? a.places != 0 : a.size < b.size;
}

static void find_letters(EvilSearch *search, int count) {
    const Families *families = &search->families;
    bool *present = memset(search->present, false, sizeof search->present);
    for (int member = 0; member < count; member++) {
        const Code *word = word_of(families, member);
        for (int i = 0, length = families->length; i < length; i++) {
            present[word[i]] = true;
        }
    }
}

static void list_option(EvilSearch *search, Level *level, Code code) {
    search->work -= level->count + GUESS_WORK;
    Family family = choose_family(&search->families, level->count, code, level->lives);
    if (family.size < level->count) {
        Option *options = level->options;
        int place = level->listed++;
        for (; place > 0 && is_more_promising(family, options[place - 1].family); place--) {
            options[place] = options[place - 1];
        }
        options[place] = (Option){family, code};
    }
}

/* Returns false if it had to pause. */
static bool list_options(EvilSearch *search, Level *level, Deadline *deadline) {
    for (int end = alphabet_end(&search->families.alphabet); level->next_code < end;) {
        if (level->next_code == NO_CODE) {
            find_letters(search, level->count);
            level->next_code = FIRST_CODE;
        } else if (search->present[level->next_code++]) {
            list_option(search, level, (Code)(level->next_code - 1));
        } else {
            continue;
        }
        if (deadline_spend(deadline, (level->count + GUESS_WORK) * NANOSECONDS_PER_WORK)) {
            return false;
        }
    }
    return true;
}

static uint64_t hash_position(const EvilSearch *search, int count, int lives) {
    uint64_t hash = (uint64_t)lives;
    for (int member = 0; member < count; member++) {
        hash += bits_mix((uint64_t)search->families.members[member] + 1);
    }
    return hash;
}

/* Makes the level's next guess, and goes down to what it leaves. It returns true if that is won. */
static bool try_option(EvilSearch *search, Level *level) {
    const Option *option = &level->options[level->tried++];
    int count = option->family.size;
    int lives = level->lives - (option->family.places == 0);
    search->work -= level->count;
    keep_family(&search->families, level->count, option->code, option->family);
    if (lives == 0 || count <= lives) {
        return lives > 0; /* each miss rules out a candidate */
    }
    uint64_t hash = hash_position(search, count, lives);
    if (search->dead_ends[hash % DEAD_END_SLOTS] != hash) {
        *++search->level = (Level){.count = count,
                                   .lives = lives,
                                   .hash = hash,
                                   .options = level->options + level->listed};
    }
    return false;
}

EvilSearch *hangman_evil_search_new(const Round *round, Heap *scratch) {
    size_t letters = (size_t)(alphabet_end(&round->alphabet) - FIRST_CODE);
    EvilSearch *search = HEAP_ZEROED(scratch, EvilSearch, 1);
    if (search == NULL) {
        return NULL;
    }
    search->round = round;
    search->dead_ends = HEAP_ZEROED(scratch, uint64_t, DEAD_END_SLOTS);
    search->work = MAX_WORK;
    search->level = search->levels;
    *search->level = (Level){
        .count = round->candidate_count,
        .lives = hangman_lives_left(round),
        .options = HEAP_ARRAY(scratch, Option, letters * (letters + 1) / 2),
    };
    bool opened = search->dead_ends != NULL && search->level->options != NULL &&
                  open_families(&search->families, round, scratch);
    return opened ? search : NULL;
}

void hangman_evil_search_give_up(EvilSearch *search) {
    search->work = 0;
}

static Outlook explore(EvilSearch *search, Deadline *deadline) {
    while (list_options(search, search->level, deadline)) {
        Level *level = search->level;
        if (level->listed == 0) {
            return OUTLOOK_WIN; /* the candidates differ only in accents that are folded */
        }
        if (level->tried < level->listed && search->work > 0) {
            if (try_option(search, level)) {
                return OUTLOOK_WIN;
            }
            if (deadline_spend(deadline, level->count * NANOSECONDS_PER_WORK)) {
                break;
            }
        } else if (level > search->levels) {
            search->dead_ends[level->hash % DEAD_END_SLOTS] = level->hash;
            search->level--;
        } else {
            return search->work > 0 ? OUTLOOK_LOSS : OUTLOOK_UNKNOWN;
        }
    }
    return OUTLOOK_PAUSED;
}

Outlook hangman_evil_search(EvilSearch *search, Deadline *deadline, Character *letter) {
    Outlook outlook = explore(search, deadline);
    const Level *first = search->levels;
    if (first->listed == 0) {
        *letter = hangman_commonest_hidden(search->round);
    } else {
        Code code = first->options[outlook == OUTLOOK_WIN ? first->tried - 1 : 0].code;
        *letter = alphabet_letter(&search->families.alphabet, code);
    }
    return outlook;
}
