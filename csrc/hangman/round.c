#include "hangman/round.h"

#include <string.h>

#include "core/bits.h"

WordFault hangman_start(Round *round, Text word, int lives) {
    round->lives = lives;
    round->length = letters_decode(word, round->word);
    if (round->length < 0) {
        return WORD_TOO_LONG;
    }
    for (int i = 0; i < round->length; i++) {
        if (letters_is_control(round->word[i])) {
            return WORD_CONTROL;
        }
        round->hidden |= (Places)letters_is_letter(round->word[i]) << i;
    }
    return round->hidden == 0 ? WORD_NO_LETTER : WORD_FINE;
}

RoundStatus hangman_status(const Round *round) {
    if (round->hidden == 0) {
        return ROUND_WON;
    }
    return round->misses == round->lives ? ROUND_LOST : ROUND_PLAYING;
}

Places hangman_places(const Round *round, Character letter) {
    Places places = 0;
    for (int i = 0; i < round->length; i++) {
        places |= (Places)(letters_fold(round->word[i]) == letter) << i;
    }
    return places;
}

GuessFault hangman_check_guess(const Round *round, Text guess, Character *letter) {
    if (hangman_status(round) != ROUND_PLAYING) {
        return GUESS_OVER;
    }
    *letter = guess.length == 0 ? 0 : letters_fold(letters_take(&guess));
    if (guess.length > 0 || !letters_is_letter(*letter)) {
        return GUESS_NOT_A_LETTER;
    }
    for (int i = 0; i < round->guess_count; i++) {
        if (round->guesses[i] == *letter) {
            return GUESS_REPEATED;
        }
    }
    return GUESS_FINE;
}

int hangman_guess(Round *round, Character letter) {
    Places places = hangman_places(round, letter);
    round->guesses[round->guess_count++] = letter;
    round->hidden &= ~places;
    round->misses += places == 0;
    return bits_count(places);
}

Character hangman_commonest_hidden(const Round *round) {
    Character commonest = 0;
    int most = 0;
    for (Places left = round->hidden; left != 0; left &= left - 1) {
        Character letter = letters_fold(round->word[bits_lowest(left)]);
        int count = bits_count(hangman_places(round, letter));
        if (count > most) {
            commonest = letter;
            most = count;
        }
    }
    return commonest;
}

bool hangman_equal(const Round *a, const Round *b) {
    if (a->length != b->length || a->lives != b->lives || a->guess_count != b->guess_count ||
        a->candidate_count != b->candidate_count ||
        memcmp(a->word, b->word, (size_t)a->length * sizeof *a->word) != 0 ||
        memcmp(a->guesses, b->guesses, (size_t)a->guess_count * sizeof *a->guesses) != 0) {
        return false;
    }
    for (int i = 0; i < a->candidate_count * a->length; i++) {
        if (alphabet_letter(&a->alphabet, a->candidates[i]) !=
            alphabet_letter(&b->alphabet, b->candidates[i])) {
            return false;
        }
    }
    return true;
}
