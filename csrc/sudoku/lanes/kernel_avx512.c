#define SIMD_BITS 512
#include "sudoku/lanes/kernel_body.h"
