/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generated Brawl fighters, for the tests of scopes. */

#pragma once

#include "support/desk.h"

/* A costume with the bones TopN, HipN, KneeJ and any `extra` one, a material Eye whose layer shows
 * the texture Open, the texture Shut, and a shadow model. */
GBytes *make_costume (const char *fighter, const char *extra);

/* Writes these into `folder`, which it makes:
 *   Fit<fighter>00.pac, and 00.pcs, which holds the same
 *   Fit<fighter>01.pac, whose model has a bone Hat too
 *   Fit<fighter>MotionEtc.pac, with the CHR0 Wait (TopN, HipN, KneeJ, Hat) and the PAT0 Blink
 * (Eye), which names Open and Shut */
void put_fighter (const char *folder, const char *fighter);

/* The names in a group of a file on disk, between spaces. */
const char *names_on_disk (const char *file, const char *group);
