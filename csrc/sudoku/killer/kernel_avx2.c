#define SIMD_BITS 256
#include "sudoku/killer/kernel_body.h"
