/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that the layout tables imply for any subfile, and those of textures. */

#include "base/name.h"
#include "format/brres/scan.h"
#include "format/brres/subfile/walk.h"
#include "format/check/checker.h"
#include "format/gx/gx.h"

#include <glib/gi18n.h>

enum {
  TEXTURE_USES_PALETTE = 1 << 0,
  WORD_SIZE = 4,
};

typedef struct {
  const BrresChecker *checker;
  guint next_group, next_name; /* the walk meets them in the order in which they were read */
  gboolean has_names_at_lengths;
} Visit;

/* The game reaches shaders through the materials, and binds textures through the layers. So it
 * never meets what only these groups lead to. */
static gboolean is_never_reached (const BrresPart *model, const BrresGroup *group, guint entry) {
  if (group->kind != BRRES_GROUP_SHADERS)
    return group->kind == BRRES_GROUP_TEXTURE_LINKS || group->kind == BRRES_GROUP_PALETTE_LINKS;
  const BrresGroup *materials = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  if (!materials || entry == 0 || entry >= materials->n_nodes)
    return TRUE;
  BrresRecord material = brres_subfile_get_entry (model, materials, entry);
  return brres_record_follow (&material, BRRES_TAG_SHADER, 0) != brres_group_data_at (group, entry);
}

BrresProblem *brres_checker_report (const BrresChecker *checker, BrresProblemCode code,
                                    const BrresGroup *group, guint entry, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresPlace place = { checker->part->uid, group ? group->uid : 0, group ? entry : 0 };
  BrresProblem *problem =
      brres_problems_add_valist (checker->problems, code, place, format, arguments);
  va_end (arguments);
  if (group && brres_problem_is_error (problem) && is_never_reached (checker->part, group, entry))
    brres_problem_excuse (problem);
  return problem;
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Visit *visit = walk->data;
  return brres_subfile_group_at (visit->checker->part, at, &visit->next_group);
}

/* Returns the size to check the subfile by. A stated size that merely falls short of the data is
 * one problem, and not one for each structure past it. */
static gsize check_size (const BrresChecker *checker, const BrresRecord *header) {
  guint32 stated = brres_record_get (header, BRRES_TAG_SIZE);
  BrresSpan whole = header->span;
  BrresSpan span = { whole.data, CLAMP (stated, BRRES_SUBFILE_HEADER_SIZE, whole.size) };
  if (span.size == whole.size || brres_subfile_fits (checker->part, span) ||
      !brres_subfile_fits (checker->part, whole))
    return span.size;
  BrresProblem *problem =
      brres_checker_report (checker, BRRES_PROBLEM_SUBFILE_SIZE, NULL, 0,
                            _ ("Its size is %u, but its data takes %zu bytes"), stated, whole.size);
  brres_problem_set_correction (problem, BRRES_SUBFILE_SIZE, WORD_SIZE, (gint64) whole.size);
  return whole.size;
}

static void on_fault (BrresWalk *walk, BrresProblemCode code, const char *message) {
  const Visit *visit = walk->data;
  brres_checker_report (visit->checker, code, walk->group, walk->entry, "%s", message);
}

/* Reports a fault in the word at `at`, of the structure that the walk is in. */
static BrresProblem *report_word (const BrresWalk *walk, BrresProblemCode code, gint64 at,
                                  const char *format, ...) G_GNUC_PRINTF (4, 5);

static BrresProblem *report_word (const BrresWalk *walk, BrresProblemCode code, gint64 at,
                                  const char *format, ...) {
  const Visit *visit = walk->data;
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  BrresProblem *problem =
      brres_checker_report (visit->checker, code, walk->group, walk->entry, "%s", message);
  brres_problem_set_field (problem, at, WORD_SIZE);
  return problem;
}

static gboolean is_in (const BrresWalk *walk, BrresGroupKind kind) {
  return walk->group && walk->group->kind == kind;
}

static void report_bad_name (const BrresWalk *walk, const BrresField *field, gint64 at) {
  const Visit *visit = walk->data;
  BrresProblem *problem = report_word (walk, BRRES_PROBLEM_BAD_NAME_POINTER, at,
                                       _ ("The pointer to the %s, at 0x%X, lands on no string"),
                                       field->label, (guint) at);
  gboolean is_own = field->detail == BRRES_ROLE_OWN;
  gboolean is_source_path = field->detail == BRRES_ROLE_TEXT && !walk->group;
  gboolean is_bound_by_it = is_in (walk, BRRES_GROUP_TRACKS) || is_in (walk, BRRES_GROUP_BONES);
  if (is_source_path || (is_own && !is_bound_by_it))
    brres_problem_excuse (problem);
  else if (is_in (walk, BRRES_GROUP_MATERIALS))
    brres_problem_set_effect (
        problem, BRRES_SEVERITY_ERROR,
        _ ("The game cannot bind the layer, so the surface is drawn without its %s"), field->label);
  if (is_own)
    problem->cure = _ ("Repair restores it from the entry");
  if (visit->has_names_at_lengths)
    problem->fitting_causes = brres_cause_flag (BRRES_CAUSE_NAME_AT_LENGTH);
}

/* The game binds a track by its stored name. It reads a bone's only to bind an animation to part of
 * the skeleton, and finds all else by the name of its entry. */
static void report_other_name (const BrresWalk *walk, const char *name, gint64 at) {
  g_autofree char *text = brres_name_to_text (name);
  BrresProblem *problem = report_word (walk, BRRES_PROBLEM_STORED_NAME, at,
                                       _ ("It calls itself “%s”, unlike its entry"), text);
  if (is_in (walk, BRRES_GROUP_TRACKS))
    brres_problem_set_effect (problem, BRRES_SEVERITY_ERROR,
                              _ ("The track animates “%s”, not what its entry names"), text);
  else if (!is_in (walk, BRRES_GROUP_BONES))
    brres_problem_excuse (problem);
}

static void check_name (BrresWalk *walk, const BrresField *field, gint64 at) {
  Visit *visit = walk->data;
  if (field->optional && brres_u32 (walk->header.span, at) == 0)
    return;
  const BrresNameField *stored =
      brres_subfile_name_at (visit->checker->part, at, &visit->next_name);
  const char *entry_name =
      walk->group ? walk->group->nodes[walk->entry].name : visit->checker->name;
  gboolean repeats_entry = field->detail == BRRES_ROLE_OWN && entry_name && *entry_name;
  if (!stored || !stored->name)
    report_bad_name (walk, field, at);
  else if (repeats_entry && stored->name != entry_name)
    report_other_name (walk, stored->name, at);
}

/* Whether every name pointer of the subfile's structures leads to the length of a string. */
static gboolean has_names_at_lengths (const BrresChecker *checker) {
  const BrresPart *subfile = checker->part;
  for (guint i = 0; i < subfile->names->len; i++) {
    const BrresNameField *field = brres_part_name_field (subfile, i);
    gint64 target = field->base + brres_s32 (brres_span_of (subfile->bytes), field->at);
    if (field->name || !checker->archive ||
        !brres_find_name_at_length (checker->archive, subfile, target))
      return FALSE;
  }
  return TRUE;
}

static void check_offset (BrresWalk *walk, const BrresField *field, gint64 at, gint64 base) {
  const Visit *visit = walk->data;
  gint64 offset = brres_s32 (walk->header.span, at);
  gint64 alignment = field->type == BRRES_FIELD_OFFSET ? field->detail : WORD_SIZE;
  if (offset == 0 && !field->optional)
    report_word (walk, BRRES_PROBLEM_BAD_VALUE, at, _ ("The offset to the %s, at 0x%X, is null"),
                 field->label, (guint) at);
  else if (offset && alignment && (visit->checker->part->origin + base + offset) % alignment)
    report_word (walk, BRRES_PROBLEM_MISALIGNED, at,
                 _ ("The offset to the %s, at 0x%X, does not lead to a multiple of %d"),
                 field->label, (guint) at, (int) alignment);
}

/* The game files what animations bind, and the lights of a light set, under the stored index. */
static gboolean game_reads_index (const BrresGroup *group, guint32 index) {
  switch (group->kind) {
  case BRRES_GROUP_BONES:
  case BRRES_GROUP_MATERIALS:
  case BRRES_GROUP_VERTICES:
  case BRRES_GROUP_NORMALS:
  case BRRES_GROUP_COLORS:
  case BRRES_GROUP_AMBIENT_LIGHTS:
  case BRRES_GROUP_LIGHTS:
    return TRUE;
  case BRRES_GROUP_LIGHT_SETS:
  case BRRES_GROUP_FOGS:
  case BRRES_GROUP_CAMERAS:
    return index >= group->n_nodes - 1; /* which may make it pass for a gap */
  default:
    return FALSE;
  }
}

static void check_index (const BrresWalk *walk, gint64 at) {
  guint32 index = brres_u32 (walk->header.span, at);
  if (index == walk->entry - 1)
    return;
  BrresProblem *problem =
      report_word (walk, BRRES_PROBLEM_STORED_INDEX, at, _ ("Its index is %u; it should be %u"),
                   index, walk->entry - 1);
  if (!game_reads_index (walk->group, index))
    brres_problem_excuse (problem);
  /* Byte code and other files know a bone by its position, so nothing relies on the stored value.
   */
  if (is_in (walk, BRRES_GROUP_BONES))
    brres_problem_set_correction (problem, at, WORD_SIZE, walk->entry - 1);
}

static void check_back_offset (const BrresWalk *walk, gint64 at, gint64 base) {
  gint64 offset = brres_s32 (walk->header.span, at);
  if (offset == -base)
    return;
  BrresProblem *problem = report_word (walk, BRRES_PROBLEM_BACK_OFFSET, at,
                                       _ ("Its offset to the subfile is %d; it should be %d"),
                                       (int) offset, (int) -base);
  if (!is_in (walk, BRRES_GROUP_MATERIALS) && !is_in (walk, BRRES_GROUP_OBJECTS))
    brres_problem_excuse (problem);
  /* A shader stores no name that could confirm that one is really there. */
  if (!is_in (walk, BRRES_GROUP_SHADERS))
    brres_problem_set_correction (problem, at, WORD_SIZE, -base);
}

static void check_zeros (const BrresWalk *walk, const BrresField *field, gint64 at, gint64 size) {
  if (brres_span_trim (walk->header.span, at, at + size) == (gsize) at)
    return;
  BrresProblem *problem = report_word (walk, BRRES_PROBLEM_RUN_TIME_POINTER, at,
                                       _ ("The %s at 0x%X must be zero, or the game skips binding"),
                                       field->label, (guint) at);
  /* In a PAT0 the offset to the table may be what is wrong, and lead to other data. */
  if (walk->type == BRRES_MDL0)
    brres_problem_set_correction (problem, at, size, 0);
  else
    brres_problem_set_field (problem, at, size);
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
      report_word (walk, BRRES_PROBLEM_OUT_OF_BOUNDS, at,
                   _ ("The size at 0x%X, %u, reaches past the end of the subfile"), (guint) at,
                   brres_u32 (span, at));
    break;
  case BRRES_FIELD_INDEX:
    check_index (walk, at);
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
  const BrresPart *subfile = checker->part;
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

static void check_track_count (const BrresChecker *checker, const BrresRecord *header) {
  const BrresGroup *tracks = brres_part_find_group (checker->part, BRRES_GROUP_TRACKS);
  guint count = brres_record_get (header, BRRES_TAG_TRACKS);
  gint64 at = brres_record_field_at (header, BRRES_TAG_TRACKS, 0);
  if (!tracks || at < 0 || count == tracks->n_nodes - 1)
    return;
  BrresProblem *problem = brres_checker_report (checker, BRRES_PROBLEM_TRACK_COUNT, NULL, 0,
                                                _ ("The header counts %u tracks; there are %u"),
                                                count, tracks->n_nodes - 1);
  brres_problem_set_correction (problem, at, sizeof (guint16), tracks->n_nodes - 1);
}

/* Data that the GPU reads has stricter rules, which the layout tables give. */
static void check_entry_alignment (const BrresChecker *checker, const BrresGroup *group) {
  guint unit = group->kind == BRRES_GROUP_SHADERS ? BRRES_GPU_ALIGNMENT : WORD_SIZE;
  for (guint entry = 1; group->kind != BRRES_GROUP_DEFINITIONS && entry < group->n_nodes; entry++)
    if ((checker->part->origin + brres_group_data_at (group, entry)) % unit)
      brres_checker_report (checker, BRRES_PROBLEM_MISALIGNED, group, entry,
                            _ ("Its data, at 0x%X, does not start at a multiple of %u"),
                            (guint) brres_group_data_at (group, entry), unit);
}

/* Whatever the graphics chip reads is checked where it lies, so the start only needs a whole word.
 */
static void check_start (const BrresChecker *checker) {
  const BrresPart *subfile = checker->part;
  guint alignment = brres_types[subfile->type].alignment;
  if (subfile->origin % alignment == 0)
    return;
  BrresProblem *problem = brres_checker_report (checker, BRRES_PROBLEM_MISALIGNED, NULL, 0,
                                                _ ("It starts at 0x%X, not at a multiple of %u"),
                                                subfile->origin, alignment);
  if (subfile->origin % WORD_SIZE == 0)
    brres_problem_set_effect (problem, BRRES_SEVERITY_HARMLESS,
                              _ ("No effect, as long as the data in it is aligned"));
}

void brres_check_subfile (const BrresChecker *checker) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, on_fault };
  const BrresPart *subfile = checker->part;
  if (subfile->type == BRRES_N_TYPES || !brres_type_has_version (subfile->type, subfile->version)) {
    g_autofree char *what = brres_part_describe (subfile);
    brres_checker_report (checker, BRRES_PROBLEM_UNKNOWN_VERSION, NULL, 0,
                          _ ("The layout of a %s is not known, so it is kept as it is"), what);
    return;
  }
  check_start (checker);
  BrresRecord header = brres_subfile_get_header (subfile);
  header.span.size = check_size (checker, &header);
  brres_walk (header.span, &visitor,
              &(Visit){ checker, .has_names_at_lengths = has_names_at_lengths (checker) });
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
    brres_check_scene (checker, &header);
  } else {
    check_track_count (checker, &header);
  }
}
