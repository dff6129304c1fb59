/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that the layout tables imply for any subfile, and those of textures and scenes. */

#include "format/check/checker.h"
#include "format/gx.h"
#include "format/name.h"
#include "format/subfile/walk.h"

#include <glib/gi18n.h>

enum {
  TEXTURE_USES_PALETTE = 1 << 0,
  N_SCENE_ARRAYS = 5,
};

typedef struct {
  const BrresChecker *checker;
  guint next_group, next_name; /* the walk meets them in the order in which they were read */
} Visit;

void brres_checker_report (const BrresChecker *checker, BrresProblemCode code,
                           const BrresGroup *group, guint entry, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresPlace place = { checker->subfile->uid, group ? group->uid : 0, group ? entry : 0 };
  brres_problems_add_valist (checker->problems, code, place, format, arguments);
  va_end (arguments);
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Visit *visit = walk->data;
  return brres_subfile_group_at (visit->checker->subfile, at, &visit->next_group);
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
    if (brres_s32 (span, at) != -base)
      brres_walk_fault (walk, BRRES_PROBLEM_BACK_OFFSET,
                        _ ("Its offset to the subfile is %d; it should be %d"),
                        (int) brres_s32 (span, at), (int) -base);
    break;
  case BRRES_FIELD_ZERO:
    if (brres_span_trim (span, at, at + size) > (gsize) at)
      brres_walk_fault (walk, BRRES_PROBLEM_RUN_TIME_POINTER,
                        _ ("The %s at 0x%X must be zero, or the game skips binding"), field->label,
                        (guint) at);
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
  if (!format || n_levels - 1 >= BRRES_MAX_TEXTURE_LEVELS || width - 1 >= BRRES_MAX_TEXTURE_SIDE ||
      height - 1 >= BRRES_MAX_TEXTURE_SIDE) {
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

static void check_scene (const BrresChecker *checker, const BrresRecord *header) {
  for (guint array = 0; array < N_SCENE_ARRAYS; array++) {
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
  if (tracks && brres_record_field_at (header, BRRES_TAG_TRACKS, 0) >= 0 &&
      count != tracks->n_nodes - 1)
    brres_checker_report (checker, BRRES_PROBLEM_TRACK_COUNT, NULL, 0,
                          _ ("The header counts %u tracks; there are %u"), count,
                          tracks->n_nodes - 1);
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
  header.span.size = CLAMP (brres_record_get (&header, BRRES_TAG_SIZE), BRRES_SUBFILE_HEADER_SIZE,
                            header.span.size);
  brres_walk (header.span, &visitor, &(Visit){ .checker = checker });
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
