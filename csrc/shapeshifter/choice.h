/* The narrowest choice that a player has: where a piece goes, or what covers a cell. */
#ifndef PUZZLE_SHAPESHIFTER_CHOICE_H
#define PUZZLE_SHAPESHIFTER_CHOICE_H

#include "shapeshifter/board.h"

/* A place for a piece, and how many more wraps the position could then afford. */
typedef struct {
    int piece, row, col;
    int wraps_left;
} ShapeWay;

typedef struct {
    const ShapeBoard *board;
    uint32_t at_goal[SHAPESHIFTER_MAX_SIDE]; /* as a shape's bits */
    int wraps_left;
    int cell;  /* that all its ways cover, or -1 if they are the places of one piece */
    int count; /* of its ways; 0 if the position is lost, or no piece is in hand */
    ShapeWay way;
} ShapeChoice;

ShapeChoice shapeshifter_narrowest_choice(const ShapeBoard *board);

/* Gives its next way. Call it only `count` times. */
ShapeWay shapeshifter_next_way(ShapeChoice *choice);

#endif
