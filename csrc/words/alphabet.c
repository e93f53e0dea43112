#include "words/alphabet.h"

#include <string.h>

Code alphabet_find(const Alphabet *alphabet, Character letter) {
    if (letter >= 'a' && letter <= 'z') {
        return (Code)letter;
    }
    for (int i = 0; i < alphabet->extra_count; i++) {
        if (alphabet->extras[i] == letter) {
            return (Code)(FIRST_EXTRA_CODE + i);
        }
    }
    return NO_CODE;
}

Code alphabet_add(Alphabet *alphabet, Character letter) {
    Code code = alphabet_find(alphabet, letter);
    if (code == NO_CODE && alphabet_end(alphabet) < CODE_LIMIT) {
        code = (Code)alphabet_end(alphabet);
        alphabet->extras[alphabet->extra_count++] = letter;
    }
    return code;
}

void alphabet_sort(Alphabet *alphabet, Code renamed[CODE_LIMIT]) {
    for (int code = 0; code < CODE_LIMIT; code++) {
        renamed[code] = (Code)code;
    }
    Alphabet unsorted = *alphabet;
    for (int i = 0; i < unsorted.extra_count; i++) {
        int rank = 0;
        for (int j = 0; j < unsorted.extra_count; j++) {
            rank += unsorted.extras[j] < unsorted.extras[i];
        }
        alphabet->extras[rank] = unsorted.extras[i];
        renamed[FIRST_EXTRA_CODE + i] = (Code)(FIRST_EXTRA_CODE + rank);
    }
}

void alphabet_spell(const Alphabet *alphabet, const Code *codes, int length, Character *word) {
    for (int i = 0; i < length; i++) {
        word[i] = alphabet_letter(alphabet, codes[i]);
    }
    letters_unfold(word, length);
}

size_t alphabet_write(const Alphabet *alphabet, const Code *codes, int length, char *bytes) {
    if (alphabet->extra_count == 0) {
        memcpy(bytes, codes, (size_t)length);
        return (size_t)length;
    }
    Character word[WORD_MAX_LENGTH];
    alphabet_spell(alphabet, codes, length, word);
    return letters_encode(word, length, bytes);
}
