/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shader programs: the few that are written by hand, and a cache of those that are generated. Every
 * call needs the context to be current. */

#pragma once

#include "model/shading/state.h"
#include "model/shading/uniforms.h"

#include <epoxy/gl.h>

/* The chip's texture maps take the units before it. */
#define BRRES_MATRIX_UNIT BRRES_MAX_LAYERS

/* Builds the resources NAME.vert and NAME.frag; 0 on failure. */
GLuint brres_program_load (const char *name, GError **error);

typedef enum {
  BRRES_PROGRAM_WAITING, /* for brres_program_advance() */
  BRRES_PROGRAM_COMPILING,
  BRRES_PROGRAM_READY,
  BRRES_PROGRAM_REFUSED,
} BrresProgramPhase;

/* Its cache owns it. */
typedef struct {
  BrresShadingState state;
  BrresProgramPhase phase;
  char *complaint; /* of the driver, if it is refused */
  GLuint name;
  GLint uniforms[BRRES_N_UNIFORMS], first_matrix;
  GHashTable *setups; /* digests of the fixed state that it has drawn with */
  guint n_users;
} BrresProgram;

/* Takes it as far as it goes without waiting for a driver that compiles on threads of its own, or
 * with `waits` to the end. */
void brres_program_advance (BrresProgram *program, gboolean waits);

typedef struct BrresProgramCache BrresProgramCache;

BrresProgramCache *brres_program_cache_new (void);
void brres_program_cache_free (BrresProgramCache *cache);

/* The program for a state, which stays until it is released as often as it was acquired. Programs
 * without users are kept too, up to a limit, since edits and undo often bring a state back. */
BrresProgram *brres_program_cache_acquire (BrresProgramCache *cache,
                                           const BrresShadingState *state);
void brres_program_cache_release (BrresProgramCache *cache, BrresProgram *program);
