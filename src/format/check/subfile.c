/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that the layout tables imply for any subfile, and those of textures and scenes. */

#include "base/name.h"
#include "format/brres/scan.h"
#include "format/brres/subfile/walk.h"
#include "format/check/checker.h"
#include "format/gx/gx.h"

#include <glib/gi18n.h>

enum {
  TEXTURE_USES_PALETTE = 1 << 0,
  N_SCENE_ARRAYS = 5,
  WORD_SIZE = 4,
};

typedef struct {
  const BrresChecker *checker;
  guint next_group, next_name; /* the walk meets them in the order in which they were read */
} Visit;

BrresProblem *brres_checker_report (const BrresChecker *checker, BrresProblemCode code,
                                    const BrresGroup *group, guint entry, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresPlace place = { checker->subfile->uid, group ? group->uid : 0, group ? entry : 0 };
  BrresProblem *problem =
      brres_problems_add_valist (checker->problems, code, place, format, arguments);
  va_end (arguments);
  return problem;
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Visit *visit = walk->data;
  return brres_subfile_group_at (visit->checker->subfile, at, &visit->next_group);
}

/* Returns the size to check the subfile by. A stated size that merely falls short of the data is
 * one problem, and not one for each structure past it. */
static gsize check_size (const BrresChecker *checker, const BrresRecord *header) {
  guint32 stated = brres_record_get (header, BRRES_TAG_SIZE);
  BrresSpan whole = header->span;
  BrresSpan span = { whole.data, CLAMP (stated, BRRES_SUBFILE_HEADER_SIZE, whole.size) };
  if (span.size == whole.size || brres_subfile_fits (checker->subfile, span) ||
      !brres_subfile_fits (checker->subfile, whole))
    return span.size;
  BrresProblem *problem =
      brres_checker_report (checker, BRRES_PROBLEM_SUBFILE_SIZE, NULL, 0,
                            _ ("Its size is %u, but its data takes %zu bytes"), stated, whole.size);
  problem->correction = (BrresCorrection){ BRRES_SUBFILE_SIZE, WORD_SIZE, (guint32) whole.size };
  return whole.size;
}

static void on_fault (BrresWalk *walk, BrresProblemCode code, const char *message) {
  const Visit *visit = walk->data;
  brres_checker_report (visit->checker, code, walk->group, walk->entry, "%s", message);
}

static void check_name (BrresWalk *walk, const BrresField *field, gint64 at) {
  Visit *visit = walk->data;
  if (field->optional && brres_u32 (walk->header.span, at) == 0)
    return;
  const BrresNameField *stored =
      brres_subfile_name_at (visit->checker->subfile, at, &visit->next_name);
  const char *entry_name =
      walk->group ? walk->group->nodes[walk->entry].name : visit->checker->name;
  if (!stored || !stored->name) {
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_NAME_POINTER,
                      _ ("The pointer to the %s, at 0x%X, lands on no string"), field->label,
                      (guint) at);
  } else if (field->detail == BRRES_ROLE_OWN && entry_name && stored->name != entry_name) {
    g_autofree char *text = brres_name_to_text (stored->name);
    brres_walk_fault (walk, BRRES_PROBLEM_STORED_NAME, _ ("It calls itself “%s”, unlike its entry"),
                      text);
  }
}

static void check_offset (BrresWalk *walk, const BrresField *field, gint64 at, gint64 base) {
  const Visit *visit = walk->data;
  gint64 offset = brres_s32 (walk->header.span, at);
  gint64 alignment = field->type == BRRES_FIELD_OFFSET ? field->detail : 4;
  if (offset == 0 && !field->optional)
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE, _ ("The offset to the %s, at 0x%X, is null"),
                      field->label, (guint) at);
  else if (offset && alignment && (visit->checker->subfile->origin + base + offset) % alignment)
    brres_walk_fault (walk, BRRES_PROBLEM_MISALIGNED,
                      _ ("The offset to the %s, at 0x%X, does not lead to a multiple of %d"),
                      field->label, (guint) at, (int) alignment);
}

static void check_back_offset (BrresWalk *walk, gint64 at, gint64 base) {
  const Visit *visit = walk->data;
  gint64 offset = brres_s32 (walk->header.span, at);
  if (offset == -base)
    return;
  BrresProblem *problem = brres_checker_report (
      visit->checker, BRRES_PROBLEM_BACK_OFFSET, walk->group, walk->entry,
      _ ("Its offset to the subfile is %d; it should be %d"), (int) offset, (int) -base);
  /* A shader stores no name that could confirm that one is really there. */
  if (!walk->group || walk->group->kind != BRRES_GROUP_SHADERS)
    problem->correction = (BrresCorrection){ (guint32) at, WORD_SIZE, (guint32) -base };
}

static void check_zeros (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size) {
  const Visit *visit = walk->data;
  if (brres_span_trim (walk->header.span, at, at + size) == (gsize) at)
    return;
  BrresProblem *problem = brres_checker_report (
      visit->checker, BRRES_PROBLEM_RUN_TIME_POINTER, walk->group, walk->entry,
      _ ("The %s at 0x%X must be zero, or the game skips binding"), field->label, (guint) at);
  /* In a PAT0 the offset to the table may be what is wrong, and lead to other data. */
  if (walk->type == BRRES_MDL0)
    problem->correction = (BrresCorrection){ (guint32) at, (guint32) size, 0 };
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  BrresSpan span = walk->header.span;
  switch (field->type) {
  case BRRES_FIELD_NAME:
    check_name (walk, field, at);
    break;
  case BRRES_FIELD_OFFSET:
  case BRRES_FIELD_GROUP:
  case BRRES_FIELD_USER_DATA:
    check_offset (walk, field, at, base);
    break;
  case BRRES_FIELD_SIZE:
    if (!brres_span_holds (span, base, brres_u32 (span, at)))
      brres_walk_fault (walk, BRRES_PROBLEM_OUT_OF_BOUNDS,
                        _ ("The size at 0x%X, %u, reaches past the end of the subfile"), (guint) at,
                        brres_u32 (span, at));
    break;
  case BRRES_FIELD_INDEX:
    if (brres_u32 (span, at) != walk->entry - 1)
      brres_walk_fault (walk, BRRES_PROBLEM_STORED_INDEX, _ ("Its index is %u; it should be %u"),
                        brres_u32 (span, at), walk->entry - 1);
    break;
  case BRRES_FIELD_BACK:
    check_back_offset (walk, at, base);
    break;
  case BRRES_FIELD_ZERO:
    check_zeros (walk, field, at, size);
    break;
  default:
    break;
  }
}

static void require_data (const BrresChecker *checker, const BrresRecord *header, gsize size) {
  const BrresPart *subfile = checker->subfile;
  gint64 at = brres_record_follow (header, BRRES_TAG_DATA, 0);
  if (subfile->payload ? g_bytes_get_size (subfile->payload) < size
                       : !brres_span_holds (header->span, at, (gint64) size))
    brres_checker_report (checker, BRRES_PROBLEM_OUT_OF_BOUNDS, NULL, 0,
                          _ ("Its %zu bytes of data at 0x%X do not fit in it"), size, (guint) at);
}

static void check_texture (const BrresChecker *checker, const BrresRecord *header) {
  guint32 code = brres_record_get (header, BRRES_TAG_FORMAT);
  const BrresPixelFormat *format = brres_pixel_format (code);
  guint width = brres_record_get (header, BRRES_TAG_WIDTH);
  guint height = brres_record_get (header, BRRES_TAG_HEIGHT);
  guint n_levels = brres_record_get (header, BRRES_TAG_COUNT);
  if (MAX (width, height) > BRRES_MAX_TEXTURE_SIDE) {
    brres_checker_report (checker, BRRES_PROBLEM_BAD_VALUE, NULL, 0,
                          _ ("It is %u × %u, past the limit of %u pixels a side"), width, height,
                          BRRES_MAX_TEXTURE_SIDE);
    return;
  }
  if (!format || n_levels - 1 >= BRRES_MAX_TEXTURE_LEVELS || width == 0 || height == 0) {
    brres_checker_report (checker, BRRES_PROBLEM_BAD_VALUE, NULL, 0,
                          _ ("No texture has format %u, %u × %u pixels and %u levels"), code, width,
                          height, n_levels);
    return;
  }
  if (header->version != 2 &&
      (brres_record_get (header, BRRES_TAG_FLAGS) & TEXTURE_USES_PALETTE) != format->paletted)
    brres_checker_report (checker, BRRES_PROBLEM_BAD_VALUE, NULL, 0,
                          _ ("Its palette flag does not suit the format %s"), format->name);
  require_data (checker, header, brres_pixel_data_size (format, width, height, n_levels));
}

static void check_palette (const BrresChecker *checker, const BrresRecord *header) {
  guint32 code = brres_record_get (header, BRRES_TAG_FORMAT);
  if (code >= BRRES_N_PALETTE_FORMATS)
    brres_checker_report (checker, BRRES_PROBLEM_BAD_VALUE, NULL, 0, _ ("No palette has format %u"),
                          code);
  require_data (checker, header, 2 * (gsize) brres_record_get (header, BRRES_TAG_COUNT));
}

/* A place in a scene's array that no entry leads to must be marked as a gap. */
static void check_scene_gaps (const BrresChecker *checker, const BrresRecord *header, guint array) {
  BrresGroupKind kind = BRRES_GROUP_LIGHT_SETS + array;
  const BrresGroup *items = brres_part_find_group (checker->subfile, kind);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint entry = 1; items && entry < items->n_nodes; entry++)
    g_hash_table_add (listed, GSIZE_TO_POINTER (brres_group_data_at (items, entry)));
  BrresRecord item = brres_record_other (header, brres_entry_struct (BRRES_SCN0, kind),
                                         brres_record_follow (header, BRRES_TAG_TABLES, array));
  gint64 size = brres_record_size (&item);
  guint count = brres_record_get_nth (header, BRRES_TAG_TABLE_SIZES, array);
  for (guint i = 0; i < count; i++, item.at += size) {
    gboolean is_gap = brres_record_get (&item, BRRES_TAG_SIZE) == size &&
                      brres_record_get (&item, BRRES_TAG_NAME) == 0 &&
                      brres_record_get (&item, BRRES_TAG_REFERENCE) == G_MAXUINT32;
    if (!is_gap && !g_hash_table_contains (listed, GSIZE_TO_POINTER (item.at))) {
      brres_checker_report (checker, BRRES_PROBLEM_SCENE_ARRAY, items, 0,
                            _ ("Place %u of the %s array has no entry, yet is not marked as a gap"),
                            i, brres_group_kind_noun (kind));
      return;
    }
  }
}

static void check_scene (const BrresChecker *checker, const BrresRecord *header) {
  for (guint array = 0; array < N_SCENE_ARRAYS; array++) {
    check_scene_gaps (checker, header, array);
    const BrresGroup *items =
        brres_part_find_group (checker->subfile, BRRES_GROUP_LIGHT_SETS + array);
    for (guint entry = 1; items && entry < items->n_nodes; entry++) {
      BrresRecord item = brres_subfile_get_entry (checker->subfile, items, entry);
      gint64 size = brres_record_size (&item);
      guint32 number = brres_record_get (&item, BRRES_TAG_REFERENCE);
      if (number >= brres_record_get_nth (header, BRRES_TAG_TABLE_SIZES, array) ||
          item.at != brres_record_follow (header, BRRES_TAG_TABLES, array) + number * size ||
          brres_record_get (&item, BRRES_TAG_SIZE) != size)
        brres_checker_report (checker, BRRES_PROBLEM_SCENE_ARRAY, items, entry,
                              _ ("Its reference number, %u, or its size does not match its place "
                                 "in the scene's array"),
                              number);
    }
  }
}

static void check_track_count (const BrresChecker *checker, const BrresRecord *header) {
  const BrresGroup *tracks = brres_part_find_group (checker->subfile, BRRES_GROUP_TRACKS);
  guint count = brres_record_get (header, BRRES_TAG_TRACKS);
  gint64 at = brres_record_field_at (header, BRRES_TAG_TRACKS, 0);
  if (!tracks || at < 0 || count == tracks->n_nodes - 1)
    return;
  BrresProblem *problem = brres_checker_report (checker, BRRES_PROBLEM_TRACK_COUNT, NULL, 0,
                                                _ ("The header counts %u tracks; there are %u"),
                                                count, tracks->n_nodes - 1);
  problem->correction = (BrresCorrection){ (guint32) at, sizeof (guint16), tracks->n_nodes - 1 };
}

/* Data that the GPU reads has stricter rules, which the layout tables give. */
static void check_entry_alignment (const BrresChecker *checker, const BrresGroup *group) {
  guint unit = group->kind == BRRES_GROUP_SHADERS ? BRRES_GPU_ALIGNMENT : WORD_SIZE;
  for (guint entry = 1; group->kind != BRRES_GROUP_DEFINITIONS && entry < group->n_nodes; entry++)
    if ((checker->subfile->origin + brres_group_data_at (group, entry)) % unit)
      brres_checker_report (checker, BRRES_PROBLEM_MISALIGNED, group, entry,
                            _ ("Its data, at 0x%X, does not start at a multiple of %u"),
                            (guint) brres_group_data_at (group, entry), unit);
}

void brres_check_subfile (const BrresChecker *checker) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, on_fault };
  const BrresPart *subfile = checker->subfile;
  if (subfile->type == BRRES_N_TYPES || !brres_type_has_version (subfile->type, subfile->version)) {
    g_autofree char *what = brres_part_describe (subfile);
    brres_checker_report (checker, BRRES_PROBLEM_UNKNOWN_VERSION, NULL, 0,
                          _ ("The layout of a %s is not known, so it is kept as it is"), what);
    return;
  }
  if (subfile->origin % brres_types[subfile->type].alignment)
    brres_checker_report (checker, BRRES_PROBLEM_MISALIGNED, NULL, 0,
                          _ ("It starts at 0x%X, not at a multiple of %u"), subfile->origin,
                          brres_types[subfile->type].alignment);
  BrresRecord header = brres_subfile_get_header (subfile);
  header.span.size = check_size (checker, &header);
  brres_walk (header.span, &visitor, &(Visit){ .checker = checker });
  for (guint i = 0; i < subfile->groups->len; i++)
    check_entry_alignment (checker, brres_part_group (subfile, i));
  if (subfile->type == BRRES_MDL0) {
    brres_check_model (checker);
    brres_check_materials (checker);
  } else if (subfile->type == BRRES_TEX0) {
    check_texture (checker, &header);
  } else if (subfile->type == BRRES_PLT0) {
    check_palette (checker, &header);
  } else if (subfile->type == BRRES_SCN0) {
    check_scene (checker, &header);
  } else {
    check_track_count (checker, &header);
  }
}
