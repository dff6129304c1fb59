/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shaders of the preview. */

#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* Builds them in the current context; 0 on failure. */
GLuint brres_program_new (GError **error);
