/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces of XML that a COLLADA file is made of. */

#pragma once

#include "base/matrix.h"

/* Appends a number and a space. It reads back as the same float; what is not finite becomes so. */
void brres_collada_put_number (GString *out, double number);
void brres_collada_put_index (GString *out, guint index);
/* Sixteen numbers, by rows. */
void brres_collada_put_matrix (GString *out, BrresMatrix matrix);

/* A source is a list of `count` elements, whose id is `owner`-`role`. Put the elements between
 * these two calls. `parameters` names the parts of each, with spaces between, and `type` is theirs:
 * float, float4x4 or name. */
typedef struct {
  const char *owner, *role, *parameters, *type;
  guint count;
} BrresColladaSource;

void brres_collada_begin_source (GString *out, const BrresColladaSource *source);
void brres_collada_end_source (GString *out, const BrresColladaSource *source);

/* A name as the text of an attribute, which the caller frees. */
char *brres_collada_escape (const char *name);
/* An id that is as like the name as XML allows, and new to the set `taken`, which then owns it. */
const char *brres_collada_claim_id (const char *name, const char *suffix, GHashTable *taken);
