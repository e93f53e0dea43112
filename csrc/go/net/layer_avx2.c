#define SIMD_BITS 256
#include "go/net/layer_body.h"
