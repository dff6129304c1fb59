/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sample file: a walking lantern with a striped coat and a flame on its antenna. */

#pragma once

#include <glib.h>

/* The caller owns the result. */
GBytes *sample_build_lantern (void);
