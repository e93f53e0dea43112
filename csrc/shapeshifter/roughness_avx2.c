#define SIMD_BITS 256
#include "shapeshifter/roughness_body.h"
