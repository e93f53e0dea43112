/* One layer of the network: a 3x3 convolution in integers. */
#ifndef PUZZLE_GO_NET_LAYER_H
#define PUZZLE_GO_NET_LAYER_H

#include "core/simd.h"
#include "go/grid.h"

enum {
    GO_CHANNELS = 48,
    GO_TILE = 4,
    GO_SPAN = GO_TILE + 2,
    GO_FREQUENCIES = GO_SPAN * GO_SPAN,
    GO_MAX_TILES_ACROSS = (GO_MAX_SIZE + GO_TILE - 1) / GO_TILE,
    GO_MAX_TILES = GO_MAX_TILES_ACROSS * GO_MAX_TILES_ACROSS,
    GO_CEILING = 255, /* whatever reads a layer's output clamps it from 0 to this */
};

/* Inputs go in pairs, since vector instructions multiply two and add them in one step. */
typedef struct {
    int16_t by_pair[GO_CHANNELS / 2][GO_CHANNELS][2];
} GoMatrix;

typedef struct {
    _Alignas(64) GoMatrix spectrum[GO_FREQUENCIES];
    int16_t pool[GO_CHANNELS][GO_CHANNELS]; /* from the mean of an input to the bias of an output */
    int32_t scale[GO_CHANNELS];
    int32_t bias[GO_CHANNELS];
    int inputs;
    bool pools;
} GoLayer;

/* A board of numbers, by row, column and channel, with no gaps. */
typedef struct {
    _Alignas(64) int16_t values[GO_MAX_AREA * GO_CHANNELS];
} GoSheet;

/* The shape of the board at hand, and room to work in. */
typedef struct {
    _Alignas(64) int16_t spectra[GO_FREQUENCIES * GO_MAX_TILES * GO_CHANNELS];
    uint32_t products[GO_FREQUENCIES * GO_MAX_TILES * GO_CHANNELS];
    int rows;
    int cols;
    SimdLevel simd;
} GoWorkspace;

static inline int16_t go_clamp(int16_t value) {
    int16_t positive = (int16_t)(value < 0 ? 0 : value);
    return (int16_t)(positive > GO_CEILING ? GO_CEILING : positive);
}

/* Fills `spectrum` from weights by row, column, input and output. */
void go_layer_set_weights(GoLayer *layer, const int8_t *weights);

/* Adds the layer's output to `out`. */
typedef void GoLayerAdder(const GoLayer *layer, GoWorkspace *work, const GoSheet *in, GoSheet *out);

GoLayerAdder go_layer_add, go_layer_add_portable, go_layer_add_avx2, go_layer_add_avx512;

#endif
