#include "words/accents.h"

/* Each bare letter, then its accented forms. The Cyrillic й and ї count as letters of their own. */
static const uint_least32_t *const FORMS[] = {
    U"aàáâãäåāăąǎǻạảấầẩẫậắằẳẵặ",
    U"cçćĉċč",
    U"dďđḍ",
    U"eèéêëēĕėęěẹẻẽếềểễệ",
    U"gĝğġģǧ",
    U"hĥħḥ",
    U"iìíîïĩīĭįıǐỉị",
    U"jĵ",
    U"kķ",
    U"lĺļľŀłḷ",
    U"mṃ",
    U"nñńņňǹṅṇ",
    U"oòóôõöøōŏőơǒǫǿọỏốồổỗộớờởỡợ",
    U"rŕŗřṛ",
    U"sśŝşšșṣ",
    U"tţťŧțṭ",
    U"uùúûüũūŭůűųưǔǖǘǚǜụủứừửữự",
    U"wŵẁẃẅ",
    U"yýÿŷȳỳỵỷỹ",
    U"zźżžẓ",
    U"æǣǽ",
    U"αά",
    U"εέ",
    U"ηή",
    U"ιίϊΐ",
    U"οό",
    U"υύϋΰ",
    U"ωώ",
    U"еѐё",
    U"иѝ",
};

Character accents_strip(Character letter) {
    for (size_t i = 0; letter > 'z' && i < sizeof FORMS / sizeof *FORMS; i++) {
        for (const uint_least32_t *form = FORMS[i]; *form != 0; form++) {
            if (*form == letter) {
                return FORMS[i][0];
            }
        }
    }
    return letter;
}

void accents_strip_alphabet(const Alphabet *full, BareAlphabet *bare) {
    *bare = (BareAlphabet){0};
    for (int code = FIRST_CODE; code < alphabet_end(full); code++) {
        Character letter = accents_strip(alphabet_letter(full, (Code)code));
        bare->codes[code] = alphabet_add(&bare->alphabet, letter);
    }
}

void accents_strip_codes(const BareAlphabet *bare, const Code *codes, size_t count,
                         Code *stripped) {
    for (size_t i = 0; i < count; i++) {
        stripped[i] = bare->codes[codes[i]];
    }
}

SolverStatus accents_strip_list(const WordList *list, WordList *bare, Heap *heap, Cursor *cursor,
                                Deadline *deadline) {
    BareAlphabet letters;
    accents_strip_alphabet(&list->alphabet, &letters);
    bare->alphabet = letters.alphabet;
    bare->is_bare = true;
    for (int length; (length = words_next_span(list, cursor, deadline)) > 0;) {
        const Bucket *full = &list->buckets[length];
        Bucket *bucket = &bare->buckets[length];
        if (bucket->codes == NULL) {
            Code *codes = heap_alloc(heap, full->count, (size_t)length);
            if (codes == NULL) {
                return SOLVER_NO_MEMORY;
            }
            *bucket = (Bucket){.codes = codes, .count = full->count, .length = length};
        }
        size_t first = (size_t)cursor->begin * (size_t)length;
        size_t size = (size_t)cursor->end * (size_t)length - first;
        accents_strip_codes(&letters, full->codes + first, size, bucket->codes + first);
    }
    return cursor->paused ? SOLVER_PAUSED : SOLVER_FOUND;
}
