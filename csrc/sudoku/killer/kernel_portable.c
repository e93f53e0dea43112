#define SIMD_BITS 128
#include "sudoku/killer/kernel_body.h"
