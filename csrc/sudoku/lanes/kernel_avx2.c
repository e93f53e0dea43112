#define SIMD_BITS 256
#include "sudoku/lanes/kernel_body.h"
