/* The part of play_out.c that the trainer and the puzzle scout use too. */
#pragma once
#include "plan.h"

/* Turns up the face-down card that has been uncovered, or else draws or redeals. An unseen card is
   taken from the game's arrangement. False if none of these is possible. */
bool turn_or_draw(const Rules *rules, Game *game, Line *line);
