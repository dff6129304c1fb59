/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that the monkey plays with, all in the test's own folder. */

#pragma once

#include "view/driver/driver.h"

#define CHOOSE(random, list) (list)[g_rand_int_range (random, 0, G_N_ELEMENTS (list))]

void put_files (void);
/* A file that the viewer opens. */
const char *choose_game_file (GRand *random);
const char *choose_image_file (GRand *random);
const char *choose_any_file (GRand *random);
/* As another program might, while it is open. */
void overwrite_a_file (GRand *random);

/* A path that suits the dialog, or now and then one that does not. Call it while held. */
char *choose_answer (GRand *random, GtkFileChooser *chooser);
