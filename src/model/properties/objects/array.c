/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an array of positions, normals, colours or UVs holds, and which objects use it. None of this
 * can be set. */

#include "model/edit/objects/objects.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef struct {
  BrresTarget array;
  guint count, type, fraction_bits;
} Form;

static const BrresChoice number_types[] = {
  [BRRES_NUMBER_U8] = { .word = "u8" },       [BRRES_NUMBER_S8] = { .word = "s8" },
  [BRRES_NUMBER_U16] = { .word = "u16" },     [BRRES_NUMBER_S16] = { .word = "s16" },
  [BRRES_NUMBER_FLOAT] = { .word = "float" }, { 0 },
};

static const BrresChoice colour_types[] = {
  [BRRES_COLOUR_RGB565] = { .word = "RGB565" },
  [BRRES_COLOUR_RGB8] = { .word = "RGB8" },
  [BRRES_COLOUR_RGBX8] = { .word = "RGBX8" },
  [BRRES_COLOUR_RGBA4] = { .word = "RGBA4" },
  [BRRES_COLOUR_RGBA6] = { .word = "RGBA6" },
  [BRRES_COLOUR_RGBA8] = { .word = "RGBA8" },
  { 0 },
};

#define SHOWN(name) BRRES_MEMBER (Form, name), .is_read_only = TRUE

static const BrresProperty rows[] = {
  { "count", N_ ("Values"), BRRES_INTEGER (0, G_MAXUINT16), SHOWN (count) },
  { 0 },
};

static const BrresProperty number_rows[] = {
  { "format", N_ ("Format"), BRRES_ONE_OF (number_types), SHOWN (type) },
  { "fraction-bits", N_ ("Fraction bits"), BRRES_INTEGER (0, G_MAXUINT8), SHOWN (fraction_bits) },
  { 0 },
};

static const BrresProperty colour_rows[] = {
  { "format", N_ ("Format"), BRRES_ONE_OF (colour_types), SHOWN (type) },
  { 0 },
};

static void add_rows (GArray *all, gconstpointer data) {
  const Form *form = data;
  gboolean has_colours = form->array.item->group->kind == BRRES_GROUP_COLORS;
  brres_rows_add (all, has_colours ? colour_rows : number_rows, (BrresSection){ 0 });
}

static gboolean takes (BrresTarget target) {
  return target.entry && target.item->group->kind >= BRRES_GROUP_VERTICES &&
         target.item->group->kind <= BRRES_GROUP_UVS;
}

static gpointer decode (BrresTarget target, GError **error G_GNUC_UNUSED) {
  BrresRecord record =
      brres_subfile_find_entry (target.item->part, target.item->group->kind, target.entry);
  Form form = { target, brres_record_get (&record, BRRES_TAG_COUNT),
                brres_record_get (&record, BRRES_TAG_FORMAT),
                brres_record_get (&record, BRRES_TAG_FRACTION_BITS) };
  return g_memdup2 (&form, sizeof form);
}

static char *remark (gconstpointer data) {
  const Form *form = data;
  g_autoptr (GArray) objects = brres_array_list_objects (form->array);
  if (objects->len == 0)
    return g_strdup (_ ("No object uses it."));
  g_autofree char *names = brres_targets_join_names (objects);
  return g_strdup_printf (ngettext ("%u object uses it: %s", "%u objects use it: %s", objects->len),
                          objects->len, names);
}

const BrresPropertyTable brres_array_properties = {
  .rows = rows,
  .takes = takes,
  .decode = decode,
  .free = g_free,
  .remark = remark,
  .add_rows = add_rows,
};
