#define SIMD_BITS 128
#include "shapeshifter/roughness_body.h"
