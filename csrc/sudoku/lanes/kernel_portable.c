#define SIMD_BITS 128
#include "sudoku/lanes/kernel_body.h"
