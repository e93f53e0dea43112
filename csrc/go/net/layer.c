/* Prepares a layer's weights for the convolution in layer_body.h. */
#include "go/net/layer.h"

#include <stddef.h>
#include <string.h>

enum { C = GO_CHANNELS };

/* The last frequency would overflow at 24, so it gets half here and is doubled on the way back. */
static void weights_to_spectrum(const int16_t *restrict g, ptrdiff_t step, int16_t *restrict out,
                                ptrdiff_t out_step) {
    for (int c = 0; c < 2 * C; c++) {
        int first = g[c];
        int middle = g[step + c];
        int last = g[2 * step + c];
        out[c] = (int16_t)(6 * first);
        out[out_step + c] = (int16_t)(-4 * (first + middle + last));
        out[2 * out_step + c] = (int16_t)(-4 * (first - middle + last));
        out[3 * out_step + c] = (int16_t)(first + 2 * middle + 4 * last);
        out[4 * out_step + c] = (int16_t)(first - 2 * middle + 4 * last);
        out[5 * out_step + c] = (int16_t)(12 * last);
    }
}

void go_layer_set_weights(GoLayer *layer, const int8_t *weights) {
    for (int pair = 0; pair < layer->inputs / 2; pair++) {
        int16_t taps[9 * 2 * C];
        int16_t half[GO_SPAN * 3 * 2 * C];
        int16_t whole[GO_FREQUENCIES * 2 * C];
        for (int tap = 0; tap < 9; tap++) {
            const int8_t *even = &weights[(tap * layer->inputs + 2 * pair) * C];
            for (int c = 0; c < C; c++) {
                taps[2 * (tap * C + c)] = (int16_t)even[c];
                taps[2 * (tap * C + c) + 1] = (int16_t)even[C + c];
            }
        }
        for (int col = 0; col < 3; col++) {
            weights_to_spectrum(&taps[col * 2 * C], 3 * 2 * C, &half[col * 2 * C], 3 * 2 * C);
        }
        for (int row = 0; row < GO_SPAN; row++) {
            weights_to_spectrum(&half[row * 3 * 2 * C], 2 * C, &whole[row * GO_SPAN * 2 * C],
                                2 * C);
        }
        for (int f = 0; f < GO_FREQUENCIES; f++) {
            memcpy(layer->spectrum[f].by_pair[pair], &whole[f * 2 * C], sizeof(int16_t[C][2]));
        }
    }
}

void go_layer_add(const GoLayer *layer, GoWorkspace *work, const GoSheet *in, GoSheet *out) {
    GoLayerAdder *add =
        SIMD_CHOOSE_WIDE(work->simd, go_layer_add_portable, go_layer_add_avx2, go_layer_add_avx512);
    add(layer, work, in, out);
}
