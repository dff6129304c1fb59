/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/playback/lights.h"

#include "base/vector.h"
#include "format/brres/animation/track-data.h"
#include "format/brres/playback/stored.h"
#include "format/gx/numbers.h"

/* An animated field goes by the bit of its item's flags that makes it constant. */
enum {
  AMBIENT_COLOUR = 31,

  LIGHT_POSITION = 19,
  LIGHT_COLOUR = 22,
  LIGHT_SWITCH = 23,
  LIGHT_AIM = 24,
  LIGHT_CUT_OFF = 27,  /* the spot function comes before it */
  LIGHT_DISTANCE = 28, /* the distance function comes before it */
  LIGHT_BRIGHTNESS,
  LIGHT_SPECULAR_COLOUR,
  LIGHT_SHININESS,

  FOG_START = 29, /* its kind comes before it */
  FOG_END,
  FOG_COLOUR,
};

/* The other flags */
enum {
  AMBIENT_HAS_COLOUR = 1 << 0,
  AMBIENT_HAS_ALPHA = 1 << 1,

  LIGHT_IS_DIRECTIONAL = 1 << 0,
  LIGHT_IS_SPOT = 1 << 1,
  LIGHT_IS_ON = 1 << 2,
  LIGHT_IS_SPECULAR_TOO = 1 << 3,
  LIGHT_HAS_COLOUR = 1 << 4,
  LIGHT_HAS_ALPHA = 1 << 5,
};

enum {
  FOG_KINDS = 7, /* the next bit says which projection it is for */
  LIGHT_SET_AMBIENT = 0x14,
  LIGHT_SET_COUNT = 0x1A,
  LIGHT_SET_LIGHTS = 0x1C,
};

#define RGB_BITS 0xFFFFFF00U
#define ALPHA_BITS 0x000000FFU

typedef struct {
  BrresRecord record;
  guint32 flags;
  guint n_frames;
  float frame;
} Item;

static Item get_item (BrresSceneFrame scene, BrresRecord record) {
  return (Item){ record, brres_record_get (&record, BRRES_TAG_FLAGS),
                 brres_animation_count_frames (scene.animation), scene.frame };
}

/* The reference number of an item is its place in an array, which may have gaps. */
static gboolean find_numbered (BrresSceneFrame scene, BrresGroupKind kind, guint number,
                               Item *item) {
  if (!scene.animation)
    return FALSE;
  BrresRecord header = brres_subfile_get_header (scene.animation);
  guint array = kind - BRRES_GROUP_LIGHT_SETS;
  BrresRecord record = brres_record_other (&header, brres_entry_struct (BRRES_SCN0, kind),
                                           brres_record_follow (&header, BRRES_TAG_TABLES, array));
  if (!record.at || number >= brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, array))
    return FALSE;
  record.at += number * brres_record_size (&record);
  *item = get_item (scene, record);
  return brres_record_is_whole (&record) &&
         brres_record_get (&record, BRRES_TAG_REFERENCE) != G_MAXUINT32;
}

/* The item whose name is stored at `name_at`. */
static gboolean find_named (BrresSceneFrame scene, BrresGroupKind kind, gint64 name_at,
                            Item *item) {
  const BrresNameField *field = brres_subfile_name_at (scene.animation, name_at, &(guint){ 0 });
  guint entry =
      field ? brres_group_look_up (brres_part_find_group (scene.animation, kind), field->name) : 0;
  if (entry)
    *item = get_item (scene, brres_subfile_find_entry (scene.animation, kind, entry));
  return entry != 0;
}

static gint64 locate_field (const Item *item, guint bit) {
  gint64 at = item->record.at;
  for (const BrresField *field = item->record.layout->fields; field->type; field++) {
    if (field->type >= BRRES_FIELD_KEYS && bit - field->detail <= field->repeats)
      return at + (bit - field->detail) * field->size;
    at += field->size * (field->repeats + 1);
  }
  g_return_val_if_reached (-1);
}

static guint32 get_word_before (const Item *item, guint bit) {
  return brres_u32 (item->record.span, locate_field (item, bit) - BRRES_WORD_SIZE);
}

static float get_number (const Item *item, guint bit) {
  return brres_stored_number_evaluate (item->record.span, locate_field (item, bit),
                                       brres_bits (item->flags, bit, 1), item->frame);
}

static BrresVector get_point (const Item *item, guint bit) {
  return (BrresVector){ { get_number (item, bit), get_number (item, bit + 1),
                          get_number (item, bit + 2) } };
}

static guint32 get_colour (const Item *item, guint bit) {
  BrresSpan span = item->record.span;
  gint64 at = locate_field (item, bit);
  return brres_bits (item->flags, bit, 1)
             ? brres_u32 (span, at)
             : brres_stored_colours_evaluate (span, at + brres_s32 (span, at), item->n_frames,
                                              item->frame);
}

static gboolean is_on (const Item *light) {
  if (light->flags & LIGHT_IS_ON || brres_bits (light->flags, LIGHT_SWITCH, 1))
    return (light->flags & LIGHT_IS_ON) != 0;
  BrresSpan span = light->record.span;
  gint64 at = locate_field (light, LIGHT_SWITCH);
  guint frame = (guint) CLAMP (light->frame, 0, (float) light->n_frames);
  return brres_bits (brres_u8 (span, at + brres_s32 (span, at) + frame / 8), 7 - frame % 8, 1);
}

static guint32 get_shining_colour (const Item *light, guint bit) {
  guint32 mask = (light->flags & LIGHT_HAS_COLOUR ? RGB_BITS : 0) |
                 (light->flags & LIGHT_HAS_ALPHA ? ALPHA_BITS : 0);
  return is_on (light) ? get_colour (light, bit) & mask : 0;
}

static BrresVector get_direction (const Item *light) {
  return brres_vector_normalise (
      brres_vector_subtract (get_point (light, LIGHT_AIM), get_point (light, LIGHT_POSITION)));
}

static void shape_cone (const Item *item, float by_angle[3]) {
  guint function = get_word_before (item, LIGHT_CUT_OFF);
  float degrees = get_number (item, LIGHT_CUT_OFF);
  float edge = cosf (degrees * (float) G_PI / 180);
  if (degrees <= 0 || degrees > 90 || edge >= 1)
    return;
  float k = 1 / (1 - edge);
  const float functions[][3] = {
    { 1, 0, 0 },                                                   /* off */
    { -1000 * edge, 1000, 0 },                                     /* flat */
    { -edge * k, k, 0 },                                           /* cosine */
    { 0, -edge * k, k },                                           /* cosine squared */
    { edge * (edge - 2) * k * k, 2 * k * k, -k * k },              /* sharp */
    { -4 * edge * k * k, 4 * (1 + edge) * k * k, -4 * k * k },     /* ring */
    { 1 - 2 * edge * edge * k * k, 4 * edge * k * k, -2 * k * k }, /* wide ring */
  };
  if (function < G_N_ELEMENTS (functions))
    memcpy (by_angle, functions[function], sizeof *functions);
}

/* The light falls to a given brightness at a given distance. */
static void shape_fall_off (const Item *item, float by_distance[3]) {
  static const float squared_shares[] = { 0, 0.5F, 1 }; /* gentle, medium and steep */
  guint function = get_word_before (item, LIGHT_DISTANCE) - 1;
  float distance = get_number (item, LIGHT_DISTANCE);
  float brightness = get_number (item, LIGHT_BRIGHTNESS);
  if (function >= G_N_ELEMENTS (squared_shares) || distance <= 0 || brightness <= 0 ||
      brightness >= 1)
    return;
  float rate = (1 / brightness - 1) / distance;
  by_distance[1] = rate * (1 - squared_shares[function]);
  by_distance[2] = rate * squared_shares[function] / distance;
}

static BrresLight make_diffuse (const Item *item) {
  BrresLight light = { .colour = get_shining_colour (item, LIGHT_COLOUR),
                       .position = get_point (item, LIGHT_POSITION),
                       .by_angle = { 1 },
                       .by_distance = { 1 } };
  if (item->flags & LIGHT_IS_DIRECTIONAL) {
    light.position = brres_vector_scale (get_direction (item), -BRRES_DISTANT_LIGHT);
    return light;
  }
  shape_fall_off (item, light.by_distance);
  if (item->flags & LIGHT_IS_SPOT) {
    light.direction = get_direction (item);
    shape_cone (item, light.by_angle);
  }
  return light;
}

static BrresLight make_specular (const Item *item) {
  float sharpness = get_number (item, LIGHT_SHININESS) / 2;
  BrresVector direction = get_direction (item);
  return (BrresLight){ .colour = get_shining_colour (item, LIGHT_SPECULAR_COLOUR),
                       .position = brres_vector_scale (direction, -BRRES_DISTANT_LIGHT),
                       .direction = direction,
                       .by_angle = { 0, 0, 1 },
                       .by_distance = { sharpness, 0, 1 - sharpness } };
}

/* It multiplies a material's ambient colour, so what it lacks is white. */
static guint32 get_ambient (BrresSceneFrame scene, gint64 name_at) {
  Item item;
  if (!find_named (scene, BRRES_GROUP_AMBIENT_LIGHTS, name_at, &item))
    return RGB_BITS | ALPHA_BITS;
  return get_colour (&item, AMBIENT_COLOUR) | (item.flags & AMBIENT_HAS_COLOUR ? 0 : RGB_BITS) |
         (item.flags & AMBIENT_HAS_ALPHA ? 0 : ALPHA_BITS);
}

gboolean brres_scene_frame_get_light_set (BrresSceneFrame scene, guint number, BrresLightSet *set) {
  Item item;
  if (!find_numbered (scene, BRRES_GROUP_LIGHT_SETS, number, &item))
    return FALSE;
  gint64 at = item.record.at;
  guint count = MIN (brres_u8 (item.record.span, at + LIGHT_SET_COUNT), BRRES_MAX_LIGHTS);
  Item lights[BRRES_MAX_LIGHTS];
  guint n_found = 0;
  for (guint i = 0; i < count; i++)
    n_found += find_named (scene, BRRES_GROUP_LIGHTS, at + LIGHT_SET_LIGHTS + BRRES_WORD_SIZE * i,
                           &lights[n_found]);
  *set = (BrresLightSet){ .ambient = get_ambient (scene, at + LIGHT_SET_AMBIENT) };
  for (guint i = 0; i < n_found; i++)
    set->lights[set->n_diffuse++] = make_diffuse (&lights[i]);
  for (guint i = 0; i < n_found && n_found + set->n_specular < BRRES_MAX_LIGHTS; i++)
    if (lights[i].flags & LIGHT_IS_SPECULAR_TOO)
      set->lights[n_found + set->n_specular++] = make_specular (&lights[i]);
  return TRUE;
}

gboolean brres_scene_frame_get_light (BrresSceneFrame scene, guint number, BrresLight *light) {
  Item item;
  if (!find_numbered (scene, BRRES_GROUP_LIGHTS, number, &item) || !is_on (&item))
    return FALSE;
  *light = make_diffuse (&item);
  return TRUE;
}

BrresFog brres_scene_frame_get_fog (BrresSceneFrame scene, guint number) {
  Item item;
  if (!find_numbered (scene, BRRES_GROUP_FOGS, number, &item))
    return (BrresFog){ .kind = BRRES_FOG_NONE };
  return (BrresFog){ get_word_before (&item, FOG_START) & FOG_KINDS, get_number (&item, FOG_START),
                     get_number (&item, FOG_END), get_colour (&item, FOG_COLOUR) };
}
