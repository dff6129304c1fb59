/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of a scene's light sets, lights, fogs and cameras. An animated value shows as its
 * first key, and keeps its keys unless it is set. */

#include "base/name.h"
#include "format/brres/splice/scene-values.h"
#include "model/edit/animations/scene-items.h"
#include "model/edit/rules.h"
#include "model/properties/property.h"
#include "model/property-tables.h"

#include <glib/gi18n.h>

typedef struct {
  BrresSceneItem item; /* first, so that a member's offset is that of the stored field */
  BrresGroupKind kind;
} Form;

enum {
  ITEM_NUMBER = 0x10,
  FOG_TYPE = 0x18,
  LIGHT_FLAGS = 0x1C,
  LIGHT_TYPE_BITS = 3,
  CAMERA_FLAGS = 0x18,
};

typedef struct {
  BrresGroupKind kind;
  BrresProperty row;
} Field;

static const BrresChoice light_types[] = {
  { "point", N_ ("Point") },
  { "directional", N_ ("Directional") },
  { "spot", N_ ("Spot") },
  { 0 },
};
static const BrresChoice falloffs[] = {
  { "off", N_ ("Off") },
  { "gentle", N_ ("Gentle") },
  { "medium", N_ ("Medium") },
  { "steep", N_ ("Steep") },
  { 0 },
};
static const BrresChoice spot_shapes[] = {
  { "off", N_ ("Off") },      { "flat", N_ ("Flat") },
  { "cos", N_ ("Cosine") },   { "cos2", N_ ("Cosine squared") },
  { "sharp", N_ ("Sharp") },  { "ring1", N_ ("Ring 1") },
  { "ring2", N_ ("Ring 2") }, { 0 },
};
static const BrresChoice projections[] = {
  { "perspective", N_ ("Perspective") },
  { "orthographic", N_ ("Orthographic") },
  { 0 },
};
static const BrresChoice camera_types[] = {
  { "rotate", N_ ("By rotation") },
  { "aim", N_ ("By aim") },
  { 0 },
};
static const BrresChoice fog_types[] = {
  { "off", N_ ("Off") },
  { "linear", N_ ("Linear") },
  { "exp", N_ ("Exponential") },
  { "exp2", N_ ("Exponential squared") },
  { "reverse-exp", N_ ("Reverse exponential") },
  { "reverse-exp2", N_ ("Reverse exponential squared") },
  { 0 },
};
/* The chip's codes for those. The bit above them is for an orthographic camera. */
static const guint32 fog_codes[] = { 0, 2, 4, 5, 6, 7 };

enum {
  FOG_CODE_BITS = 7,
  FOG_ORTHOGRAPHIC = 8,
};

static void read_fog_type (gconstpointer form, BrresValue *value) {
  guint32 code = ((const Form *) form)->item.words[FOG_TYPE / BRRES_WORD_SIZE] & FOG_CODE_BITS;
  for (guint i = 0; i < G_N_ELEMENTS (fog_codes); i++)
    if (fog_codes[i] == code)
      value->integer = i;
}

static void write_fog_type (gpointer form, const BrresValue *value) {
  guint32 *word = &((Form *) form)->item.words[FOG_TYPE / BRRES_WORD_SIZE];
  *word = (*word & ~(guint32) FOG_CODE_BITS) | fog_codes[value->integer];
}

/* clang-format off */
#define WORD(kind, key, label, at, bits, ...) \
  { BRRES_GROUP_##kind, { key, label, __VA_ARGS__, .member = { (at), 4, (bits) } } }
#define COLOUR(kind, key, label, at) WORD (kind, key, label, at, 0, .range = BRRES_ANY_COLOUR)
#define SWITCH(kind, key, label, at, bit) WORD (kind, key, label, at, bit, .range = BRRES_YES_OR_NO)
#define CHOICE(kind, key, label, at, bits, list) \
  WORD (kind, key, label, at, bits, .range = BRRES_ONE_OF (list))
#define FLOATS(kind, key, label, at, count) \
  { BRRES_GROUP_##kind, \
    { key, label, BRRES_NUMBERS (count), { (at), (count) * sizeof (float), 0 }, .step = 1 } }
#define NAME(key, label, name) \
  { BRRES_GROUP_LIGHT_SETS, { key, label, .member = BRRES_MEMBER (Form, item.name) } }

static const Field fields[] = {
  NAME ("ambient", N_ ("Ambient light"), ambient),
  NAME ("light0", N_ ("Light 0"), lights[0]), NAME ("light1", N_ ("Light 1"), lights[1]),
  NAME ("light2", N_ ("Light 2"), lights[2]), NAME ("light3", N_ ("Light 3"), lights[3]),
  NAME ("light4", N_ ("Light 4"), lights[4]), NAME ("light5", N_ ("Light 5"), lights[5]),
  NAME ("light6", N_ ("Light 6"), lights[6]), NAME ("light7", N_ ("Light 7"), lights[7]),

  COLOUR (AMBIENT_LIGHTS, "colour", N_ ("Colour"), 0x18),

  CHOICE (LIGHTS, "type", N_ ("Type"), LIGHT_FLAGS, LIGHT_TYPE_BITS, light_types),
  SWITCH (LIGHTS, "on", N_ ("On"), 0x20, 1),
  COLOUR (LIGHTS, "colour", N_ ("Colour"), 0x30),
  FLOATS (LIGHTS, "position", N_ ("Position"), 0x24, 3),
  FLOATS (LIGHTS, "aim", N_ ("Aim"), 0x34, 3),
  CHOICE (LIGHTS, "falloff", N_ ("Fall-off"), 0x40, 0, falloffs),
  FLOATS (LIGHTS, "distance", N_ ("At distance"), 0x44, 1),
  FLOATS (LIGHTS, "brightness", N_ ("Brightness"), 0x48, 1),
  CHOICE (LIGHTS, "spot", N_ ("Spot shape"), 0x4C, 0, spot_shapes),
  FLOATS (LIGHTS, "cutoff", N_ ("Spot angle"), 0x50, 1),
  SWITCH (LIGHTS, "specular", N_ ("Specular"), LIGHT_FLAGS, SCN0_LIGHT_IS_SPECULAR),
  COLOUR (LIGHTS, "specular-colour", N_ ("Specular colour"), 0x54),
  FLOATS (LIGHTS, "shininess", N_ ("Shininess"), 0x58, 1),

  { BRRES_GROUP_FOGS, { "type", N_ ("Type"), BRRES_ONE_OF (fog_types),
                        .read = read_fog_type, .write = write_fog_type } },
  SWITCH (FOGS, "orthographic", N_ ("Orthographic"), FOG_TYPE, FOG_ORTHOGRAPHIC),
  FLOATS (FOGS, "start", N_ ("Start"), 0x1C, 1),
  FLOATS (FOGS, "end", N_ ("End"), 0x20, 1),
  COLOUR (FOGS, "colour", N_ ("Colour"), 0x24),

  CHOICE (CAMERAS, "projection", N_ ("Projection"), 0x14, 0, projections),
  CHOICE (CAMERAS, "type", N_ ("Turned"), CAMERA_FLAGS, 1, camera_types),
  FLOATS (CAMERAS, "position", N_ ("Position"), 0x20, 3),
  FLOATS (CAMERAS, "rotate", N_ ("Rotate"), 0x38, 3),
  FLOATS (CAMERAS, "aim", N_ ("Aim"), 0x44, 3),
  FLOATS (CAMERAS, "twist", N_ ("Twist"), 0x50, 1),
  FLOATS (CAMERAS, "field-of-view", N_ ("Field of view"), 0x54, 1),
  FLOATS (CAMERAS, "height", N_ ("Height"), 0x58, 1),
  FLOATS (CAMERAS, "aspect", N_ ("Aspect"), 0x2C, 1),
  FLOATS (CAMERAS, "near", N_ ("Near"), 0x30, 1),
  FLOATS (CAMERAS, "far", N_ ("Far"), 0x34, 1),
};
/* clang-format on */

static const BrresProperty rows[] = {
  { "number", N_ ("Number"), BRRES_INTEGER (0, G_MAXUINT32),
    .member = { ITEM_NUMBER, BRRES_WORD_SIZE, 0 }, .is_read_only = TRUE },
  { 0 },
};

static void add_rows (GArray *all, gconstpointer data) {
  const Form *form = data;
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++)
    if (field->kind == form->kind)
      brres_rows_add (all, (const BrresProperty[]){ field->row, { 0 } }, (BrresSection){ 0 });
}

/* The keys of the rows that have a word whose entry in `lists` is not 0; NULL if none has. */
static char *join_animated (BrresGroupKind kind, const gint64 lists[SCN0_MAX_ITEM_WORDS]) {
  GString *keys = g_string_new (NULL);
  for (const Field *field = fields; field < fields + G_N_ELEMENTS (fields); field++) {
    const BrresMember *member = &field->row.member;
    gboolean is_animated = FALSE;
    for (gsize at = 0; field->kind == kind && kind != BRRES_GROUP_LIGHT_SETS && at < member->size;
         at += BRRES_WORD_SIZE)
      is_animated |= lists[(member->offset + at) / BRRES_WORD_SIZE] != 0;
    if (is_animated)
      g_string_append_printf (keys, "%s%s", keys->len ? ", " : "", field->row.key);
  }
  return g_string_free (keys, keys->len == 0);
}

static char *remark (gconstpointer data) {
  const Form *form = data;
  g_autofree char *keys = join_animated (form->kind, form->item.lists);
  return keys ? g_strdup_printf (_ ("These are animated, and show their first keys: %s."), keys)
              : NULL;
}

static gboolean takes (BrresTarget target) {
  return brres_is_scene_item (NULL, target);
}

static gpointer decode (BrresTarget target, GError **error) {
  if (!brres_edit_require_known_layout (target.item, error))
    return NULL;
  BrresGroupKind kind = target.item->group->kind;
  Form form = { brres_scene_read_item (target.item->part, kind, target.entry), kind };
  return g_memdup2 (&form, sizeof form);
}

static gboolean drop_keys_of_changed_values (BrresPlan *plan, BrresGroupKind kind,
                                             BrresSceneItem *item, const BrresSceneItem *before,
                                             GError **error) {
  gint64 dropped[SCN0_MAX_ITEM_WORDS] = { 0 };
  for (guint i = 0; i < SCN0_MAX_ITEM_WORDS; i++)
    if (item->words[i] != before->words[i]) {
      dropped[i] = item->lists[i];
      item->lists[i] = 0;
    }
  g_autofree char *keys = join_animated (kind, dropped);
  return !keys || brres_plan_require_consent (
                      plan, BRRES_CONSENT_FORCE, error,
                      _ ("An animated value would lose its keys and stand still: %s"), keys);
}

/* A set that was too large before may stay so. */
static gboolean require_sets_fit (const BrresPart *scene, const BrresPart *before, GError **error) {
  for (guint set = 1; set <= brres_part_count_entries (scene, BRRES_GROUP_LIGHT_SETS); set++)
    if (brres_scene_count_chip_lights (scene, set) > brres_scene_count_chip_lights (before, set) &&
        !brres_scene_require_set_fits (scene, set, error))
      return FALSE;
  return TRUE;
}

/* An empty name becomes none. A name that the set had before may go on dangling. */
static gboolean require_light (const char **name, const char *before, const BrresPart *scene,
                               BrresGroupKind kind, GError **error) {
  const BrresGroup *group = brres_part_find_group (scene, kind);
  if (*name && !**name)
    *name = NULL;
  if (!*name || *name == before || (group && brres_group_find_name (group, *name)))
    return TRUE;
  g_autofree char *shown = brres_name_to_text (*name);
  return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The scene has no %s “%s”"),
                     brres_group_kind_noun (kind), shown);
}

static gboolean store (BrresPlan *plan, BrresTarget target, gconstpointer data, GError **error) {
  const Form *form = data;
  const BrresPart *scene = target.item->part;
  BrresSceneItem item = form->item;
  BrresSceneItem before = brres_scene_read_item (scene, form->kind, target.entry);
  if (!require_light (&item.ambient, before.ambient, scene, BRRES_GROUP_AMBIENT_LIGHTS, error))
    return FALSE;
  for (guint i = 0; i < SCN0_LIGHTS_IN_SET; i++)
    if (!require_light (&item.lights[i], before.lights[i], scene, BRRES_GROUP_LIGHTS, error))
      return FALSE;
  BrresPart *draft = brres_plan_draft (plan, target.item);
  if (!drop_keys_of_changed_values (plan, form->kind, &item, &before, error) ||
      !brres_scene_write_item (draft, form->kind, target.entry, &item, error) ||
      !require_sets_fit (draft, scene, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

const BrresPropertyTable brres_scene_item_properties = {
  .rows = rows,
  .takes = takes,
  .decode = decode,
  .free = g_free,
  .store = store,
  .remark = remark,
  .add_rows = add_rows,
};
