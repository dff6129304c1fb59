/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets OpenGL up to draw with a material: all that its shaders do not do themselves. */

#pragma once

#include "view/scene/gl/upload.h"

/* Owns the sampler objects. */
typedef struct BrresSamplers BrresSamplers;

BrresSamplers *brres_samplers_new (void);
void brres_samplers_free (BrresSamplers *samplers);

/* `appearance` must have a material. */
void brres_gl_use_layers (BrresSamplers *samplers, BrresUploads *uploads,
                          const BrresAppearance *appearance);
/* Culling, depth and blending. NULL is solid from both sides. */
void brres_gl_use_pixel_state (const BrresMaterialData *material);
void brres_gl_use_program (const BrresProgram *program, const BrresUniforms *uniforms);

/* A digest of what the first two set. Many drivers compile a program again for each new one. */
guint brres_gl_digest_setup (const BrresAppearance *appearance);
