/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Previews of the files on the desk. What these return lasts until the test ends. */

#pragma once

#include "model/preview/choose.h"
#include "model/preview/pose.h"
#include "support/desk.h"

#define SAMPLE() keep_bytes (fixture_sample ())
#define assert_near(a, b) assert_float_equal ((float) (a), (float) (b), 1e-3F)

/* `animation` may be NULL. */
const BrresPreview *preview_of (const char *model, const char *animation);
const BrresPose *pose_of (const char *model, const char *animation, float frame);
const char *failures_of (const BrresPreview *preview);
guint index_of (const char *path);

/* A copy in which the look-up of the entry at `path` fails because of its ID. */
GBytes *with_lost_entry (GBytes *file, const char *path);
