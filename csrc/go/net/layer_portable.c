#define SIMD_BITS 128
#include "go/net/layer_body.h"
