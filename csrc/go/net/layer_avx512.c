#define SIMD_BITS 512
#include "go/net/layer_body.h"
