#include "shapeshifter/roughness.h"

#include <string.h>

#include "shapeshifter/logarithm.h"

/* A border row and column reach this far, and so may a vector that starts on the last place. */
enum { SLACK = 2 * ROUGHNESS_LANES };

/* A place costs LEANING less for each factor e in its belief. LEAST_BELIEF is added to that. */
static const float LEANING = 7, LEAST_BELIEF = 0.3F;

static int whole_vectors(int bytes) {
    return (bytes + ROUGHNESS_LANES - 1) / ROUGHNESS_LANES * ROUGHNESS_LANES;
}

/* A change of 2 or more is rare enough to go uncounted. */
static void add_term(const RoughnessModel *model, ModelPiece *piece, int plane, int at, int taken) {
    int lowering = (taken + model->depth) % model->depth;
    if (lowering == 1 || lowering == model->depth - 1) {
        plane += lowering != 1;
        piece->terms[piece->term_count++] = (uint16_t)(plane * PLANE_LENGTH + at);
    }
}

static void list_terms(const RoughnessModel *model, ModelPiece *piece, const Shape *shape) {
    int stride = model->stride;
    for (int row = 0; row <= shape->rows; row++) {
        for (int at = row * stride; at <= row * stride + shape->cols; at++) {
            const uint8_t *cell = &piece->mask[at];
            add_term(model, piece, CELL, at, cell[0]);
            add_term(model, piece, ACROSS, at, cell[0] - cell[1]);
            add_term(model, piece, DOWN, at, cell[0] - cell[stride]);
            add_term(model, piece, CORNER, at, cell[0] - cell[1] - cell[stride] + cell[stride + 1]);
        }
    }
}

static bool init_piece(const RoughnessModel *model, ModelPiece *piece, Heap *heap,
                       const Piece *source) {
    int stride = model->stride;
    uint8_t *padded = HEAP_ZEROED(heap, uint8_t, 2 * model->length + SLACK);
    piece->length = whole_vectors((source->down - 1) * stride + source->across);
    piece->walls = HEAP_ARRAY(heap, uint8_t, piece->length);
    piece->leanings = HEAP_ZEROED(heap, int8_t, piece->length);
    piece->terms = HEAP_ARRAY(heap, uint16_t, source->area + 2 * source->perimeter);
    if (padded == NULL || piece->walls == NULL || piece->leanings == NULL || piece->terms == NULL) {
        return false;
    }
    uint8_t *mask = padded + model->length;
    for (int row = 0; row < source->shape->rows; row++) {
        for (int col = 0; col < source->shape->cols; col++) {
            mask[(row + 1) * stride + col + 1] = shape_covers(source->shape, row, col);
        }
    }
    piece->mask = mask;
    list_terms(model, piece, source->shape);
    memset(piece->walls, UINT8_MAX, (size_t)piece->length);
    for (int row = 0; row < source->down; row++) {
        memset(&piece->walls[row * stride], 0, (size_t)source->across);
    }
    return true;
}

RoughnessModel *shapeshifter_roughness_new(Heap *heap, const Problem *problem, SimdLevel simd) {
    RoughnessModel *model = HEAP_ARRAY(heap, RoughnessModel, 1);
    if (model == NULL) {
        return NULL;
    }
    int stride = problem->cols + 1;
    int length = whole_vectors((problem->rows + 1) * stride);
    *model = (RoughnessModel){.depth = problem->depth, .stride = stride, .length = length};
    model->move = SIMD_CHOOSE(simd, shapeshifter_move_portable, shapeshifter_move_avx2,
                              shapeshifter_move_avx2);
    model->start = HEAP_ZEROED(heap, uint8_t, length);
    model->pieces = HEAP_ZEROED(heap, ModelPiece, problem->piece_count);
    if (model->start == NULL || model->pieces == NULL) {
        return NULL;
    }
    for (int row = 0; row < problem->rows; row++) {
        memcpy(&model->start[(row + 1) * stride + 1], &problem->need[row * problem->cols],
               (size_t)problem->cols);
    }
    for (int level = 0; level < problem->piece_count; level++) {
        if (!init_piece(model, &model->pieces[level], heap, &problem->pieces[level])) {
            return NULL;
        }
    }
    return model;
}

void shapeshifter_roughness_guide(RoughnessModel *model, const Problem *problem,
                                  const Beliefs *beliefs) {
    for (int level = 0; level < problem->piece_count; level++) {
        const Piece *piece = &problem->pieces[level];
        const float *chances = shapeshifter_beliefs_of(beliefs, level);
        for (int spot = 0; spot < piece->spot_count; spot++) {
            float odds =
                (chances[spot] * (float)piece->spot_count + LEAST_BELIEF) / (1 + LEAST_BELIEF);
            int place = spot / piece->across * model->stride + spot % piece->across;
            model->pieces[level].leanings[place] = (int8_t)(-LEANING * logarithm(odds));
        }
    }
    model->guided = true;
}

bool shapeshifter_residual_init(Residual *residual, Heap *heap, const RoughnessModel *model) {
    *residual = (Residual){.model = model};
    residual->grid = HEAP_ZEROED(heap, uint8_t, model->length + SLACK);
    residual->planes = HEAP_ZEROED(heap, int8_t, ROUGHNESS_PLANES * PLANE_LENGTH);
    return residual->grid != NULL && residual->planes != NULL;
}

void shapeshifter_residual_reset(Residual *residual) {
    memcpy(residual->grid, residual->model->start, (size_t)residual->model->length);
    residual->stale = true;
}

void shapeshifter_residual_weigh(Residual *residual, Weights weights) {
    residual->weights = weights;
    residual->stale = true;
    for (int value = 0; value < residual->model->depth; value++) {
        write_costs((int8_t *)residual->costs + value, sizeof *residual->costs, weights,
                    (uint8_t)residual->model->depth, value, value, value, value);
    }
}

bool shapeshifter_residual_is_blank(const Residual *residual) {
    uint8_t any = 0;
    for (size_t at = 0; at < in_vectors(residual->model->length); at++) {
        any |= residual->grid[at];
    }
    return any == 0;
}
