#include "go/choice.h"

#include "go/score.h"
#include "go/tactics.h"

enum {
    MIN_SURVEY_GAMES = 4,
    MIN_PLAYOUTS_TO_RESIGN = 500,
    MIN_VISITS_TO_COMPARE = 20,
};

static const double FIRM_HOLD = 0.4;  /* a point is settled if its owner keeps it 70% of the time */
static const double CLEAR_GAIN = 0.1; /* in win rate: less than this may be noise */
static const double FAIR_CHANCE = 0.3; /* a win rate worth playing on for */
static const double NO_CHANCE = 0.06;

/* How the game would be counted if it ended now. */
typedef struct {
    GoGrid owners;
    GoMarks settled; /* the count there agrees with how playouts end after a pass */
    bool all_settled;
    bool has_dame; /* a neutral point that the bot can safely take */
    double lead;   /* the bot's */
} Ending;

static void foresee_ending(const GoBot *bot, Ending *ending) {
    const GoField *field = &bot->start;
    const GoSurvey *survey = &bot->after_pass;
    GoMarks dead;
    go_survey_dead(survey, &field->grid, &dead);
    *ending = (Ending){.all_settled = survey->games >= MIN_SURVEY_GAMES};
    go_owners(&field->grid, &dead, GO_BY_AREA, &ending->owners);
    for (int point = GO_FIRST_POINT; point < go_end(&field->grid); point++) {
        int owner = ending->owners.at[point];
        if (go_is_stone(owner)) {
            ending->settled.has[point] = survey->games >= MIN_SURVEY_GAMES &&
                                         go_survey_hold(survey, point, owner) >= FIRM_HOLD;
            ending->all_settled &= ending->settled.has[point];
        } else if (owner == GO_EMPTY) {
            ending->has_dame |= field->grid.at[point] != GO_EMPTY ||
                                (go_field_is_legal(field, point) &&
                                 !go_is_self_atari(field, point, field->to_play));
        }
    }
    double black = go_grid_count(&ending->owners, GO_BLACK) -
                   go_grid_count(&ending->owners, GO_WHITE) - bot->komi;
    ending->lead = field->to_play == GO_BLACK ? black : -black;
}

/* The most searched stone outside `barred`, or NULL. */
static const GoNode *favourite(const GoNode *root, const GoMarks *barred) {
    const GoNode *best = NULL;
    for (int i = 1; i < root->child_count; i++) {
        const GoNode *child = &root->children[i];
        if (!barred->has[child->move] &&
            (best == NULL || child->visits > best->visits ||
             (child->visits == best->visits && child->direct.mean > best->direct.mean))) {
            best = child;
        }
    }
    return best;
}

static bool is_clearly_better(const GoNode *node, const GoNode *other) {
    return node->visits >= MIN_VISITS_TO_COMPARE &&
           node->direct.mean > other->direct.mean + CLEAR_GAIN;
}

static bool should_pass(const GoBot *bot, const Ending *ending, const GoNode *best) {
    if (ending->all_settled && ending->lead > 0) {
        return !ending->has_dame || (bot->opponent_passed && best->direct.mean > 1 - FAIR_CHANCE);
    }
    if (ending->has_dame) {
        return false;
    }
    const GoNode *pass = bot->root.children;
    return is_clearly_better(pass, best) ||
           (ending->all_settled &&
            (best->direct.mean < FAIR_CHANCE || !is_clearly_better(best, pass)));
}

GoChoice go_bot_choose(const GoBot *bot) {
    static const GoMarks NONE = {0};
    const GoNode *pass = bot->root.children;
    const GoNode *best = favourite(&bot->root, &NONE);
    const GoNode *chosen = pass;
    Ending ending;
    foresee_ending(bot, &ending);
    if (best != NULL && !should_pass(bot, &ending, best)) {
        /* A stone in settled territory must earn its place. */
        const GoNode *useful = favourite(&bot->root, &ending.settled);
        bool needed =
            useful == NULL || (is_clearly_better(best, pass) && is_clearly_better(best, useful));
        chosen = needed ? best : useful;
    }
    double win_rate =
        best == NULL || is_clearly_better(pass, best) ? pass->direct.mean : best->direct.mean;
    return (GoChoice){
        .move = chosen->move,
        .win_rate = win_rate,
        .hopeless =
            chosen != pass && bot->root.visits >= MIN_PLAYOUTS_TO_RESIGN && win_rate < NO_CHANCE,
    };
}
