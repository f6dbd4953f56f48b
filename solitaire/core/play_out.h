/* Games that the coach plays on. */
#pragma once
#include "plan.h"

/* What follows a plan: the uncovered card turns up, or else one is drawn. False if neither can. */
bool turn_or_draw(const Rules *rules, Game *game, Line *line);
