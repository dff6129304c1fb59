/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the vertices of a display list hold, as the command processor's registers describe it. */

#pragma once

#include "format/gx/attribute.h"
#include "format/gx/bit-mapper.h"

/* The command processor's registers. */
enum {
  BRRES_CP_DESCRIPTOR_LOW = 0x50,
  BRRES_CP_DESCRIPTOR_HIGH = 0x60,
  BRRES_CP_FORMATS = 0x70, /* three for each of the eight format tables */
  BRRES_CP_FORMATS_APART = 0x10,
  BRRES_N_CP_REGISTERS = 256,
};

/* One for the position and normal, then one for each set of UVs. */
#define BRRES_N_VERTEX_MATRICES 9

typedef enum {
  BRRES_STORED_NOT,
  BRRES_STORED_DIRECTLY,
  BRRES_STORED_BY_BYTE_INDEX,
  BRRES_STORED_BY_SHORT_INDEX,
} BrresStorage;

/* See brres_attribute_format() for the last three. */
typedef struct {
  guint storage; /* BrresStorage */
  gboolean is_long;
  guint type;
  guint fraction_bits; /* of positions and UVs; the chip fixes those of normals */
} BrresAttributeLayout;

typedef struct {
  guint matrices; /* a bit for each of the BRRES_N_VERTEX_MATRICES that a vertex chooses itself */
  BrresAttributeLayout attributes[BRRES_N_ATTRIBUTES];
  gboolean scales_bytes;     /* fraction bits apply to 8-bit numbers too; always set in practice */
  gboolean indexes_tangents; /* a long normal has three indices, and not one */
  gboolean enhances_cache;   /* always set in practice */
} BrresVertexLayout;

/* Copies between the layout and the registers `cp`, for one format table. */
void brres_vertex_layout_map (BrresBitMapper *mapper, guint32 *cp, guint table,
                              BrresVertexLayout *layout);

BrresAttributeFormat brres_vertex_layout_get_format (const BrresVertexLayout *layout,
                                                     BrresAttribute attribute);
/* How many indices a vertex has for an attribute: 0, 1 or 3. */
guint brres_vertex_layout_count_indices (const BrresVertexLayout *layout, BrresAttribute attribute);
/* The bytes of one vertex. */
guint brres_vertex_layout_size (const BrresVertexLayout *layout);
/* The transform unit's register that counts the colours, normals and UVs of a vertex. */
guint32 brres_vertex_layout_count_inputs (const BrresVertexLayout *layout);
