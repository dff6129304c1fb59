/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/problem.h"

#include <glib/gi18n.h>

#define UNREAD N_ ("No effect: the game never reads this")
#define REBUILD N_ ("Repair rebuilds the tree")
#define REWRITE N_ ("Repair writes the archive anew")
#define EXPORT N_ ("Export it again from the tool that made it")

static const struct {
  const char *name;
  BrresSeverity severity;
  const char *effect;
  const char *cure; /* or NULL */
} codes[BRRES_N_PROBLEM_CODES] = {
  [BRRES_PROBLEM_DUPLICATE_NAME] = { "duplicate-name", BRRES_SEVERITY_ERROR,
                                     N_ ("The game finds only one entry of the name"),
                                     N_ ("Repair renames the duplicates") },
  [BRRES_PROBLEM_EMPTY_NAME] = { "empty-name", BRRES_SEVERITY_ERROR,
                                 N_ ("The game cannot find the entry"),
                                 N_ ("Repair names the entry") },
  [BRRES_PROBLEM_UNREADABLE_NAME] = { "unreadable-name", BRRES_SEVERITY_ERROR,
                                      N_ ("The game cannot find the entry"),
                                      N_ ("Repair names the entry") },
  [BRRES_PROBLEM_WRONG_ID] = { "wrong-id", BRRES_SEVERITY_ERROR, N_ ("Look-ups go astray"),
                               REBUILD },
  [BRRES_PROBLEM_WRONG_LINK] = { "wrong-link", BRRES_SEVERITY_ERROR, N_ ("Look-ups go astray"),
                                 REBUILD },
  [BRRES_PROBLEM_LINK_OUT_OF_RANGE] = { "link-out-of-range", BRRES_SEVERITY_ERROR,
                                        N_ ("A look-up that takes the link reads past the group, "
                                            "which can crash the game"),
                                        REBUILD },
  [BRRES_PROBLEM_BAD_ROOT] = { "bad-root", BRRES_SEVERITY_ERROR,
                               N_ ("Look-ups that come back to the root can go astray"), REBUILD },
  [BRRES_PROBLEM_GROUP_SIZE] = { "group-size", BRRES_SEVERITY_HARMLESS, UNREAD,
                                 N_ ("Repair corrects it") },
  [BRRES_PROBLEM_NOT_CANONICAL] = { "not-canonical", BRRES_SEVERITY_LEGAL,
                                    N_ ("No effect: every name is found"),
                                    N_ ("brres repair --rebuild makes the usual tree") },
  [BRRES_PROBLEM_DAMAGED_STREAM] = { "damaged-stream", BRRES_SEVERITY_ERROR,
                                     N_ ("The game cannot unpack the file"),
                                     N_ ("Get another copy, or extract what is readable") },
  [BRRES_PROBLEM_DAMAGED_CONTAINER] = { "damaged-container", BRRES_SEVERITY_ERROR,
                                        N_ ("The game reads other data where it expects a member, "
                                            "and can crash"),
                                        N_ ("Get another copy, or extract what is readable") },
  [BRRES_PROBLEM_PAST_LIMIT] = { "past-limit", BRRES_SEVERITY_ERROR,
                                 N_ ("Not all of the file was checked"), NULL },
  [BRRES_PROBLEM_BAD_HEADER] = { "bad-header", BRRES_SEVERITY_HARMLESS,
                                 N_ ("Other tools may refuse the file, though the game's library "
                                     "never reads this"),
                                 EXPORT },
  [BRRES_PROBLEM_FILE_SIZE] = { "file-size", BRRES_SEVERITY_HARMLESS,
                                N_ ("Other tools may misread the file, though the game's library "
                                    "never reads this"),
                                REWRITE },
  [BRRES_PROBLEM_SECTION_COUNT] = { "section-count", BRRES_SEVERITY_HARMLESS, UNREAD, REWRITE },
  [BRRES_PROBLEM_UNTERMINATED_STRING] = { "unterminated-string", BRRES_SEVERITY_HARMLESS,
                                          N_ ("No effect while a zero follows the file in memory, "
                                              "as it does in a container"),
                                          REWRITE },
  [BRRES_PROBLEM_ARCHIVE_OFFSET] = { "archive-offset", BRRES_SEVERITY_HARMLESS, UNREAD, REWRITE },
  [BRRES_PROBLEM_WRONG_KIND] = { "wrong-kind", BRRES_SEVERITY_ERROR,
                                 N_ ("The game reads the file as another kind, and can crash"),
                                 N_ ("Remove or replace the file") },
  [BRRES_PROBLEM_OVERLAP] = { "overlap", BRRES_SEVERITY_ERROR,
                              N_ ("The game reads the same bytes as two things, and can crash"),
                              EXPORT },
  [BRRES_PROBLEM_UNKNOWN_VERSION] = { "unknown-version", BRRES_SEVERITY_LEGAL,
                                      N_ ("The subfile was not checked"), NULL },
  [BRRES_PROBLEM_UNUSED_STRING] = { "unused-string", BRRES_SEVERITY_LEGAL, N_ ("No effect"), NULL },
  [BRRES_PROBLEM_STRAY_BYTES] = { "stray-bytes", BRRES_SEVERITY_LEGAL, N_ ("No effect"), NULL },
  [BRRES_PROBLEM_SUBFILE_SIZE] = { "subfile-size", BRRES_SEVERITY_HARMLESS,
                                   N_ ("Other tools may cut the subfile short, though the game "
                                       "does not"),
                                   NULL },
  [BRRES_PROBLEM_OUT_OF_BOUNDS] = { "out-of-bounds", BRRES_SEVERITY_ERROR,
                                    N_ ("The game reads other data in its place, and can crash"),
                                    EXPORT },
  [BRRES_PROBLEM_MISALIGNED] = { "misaligned", BRRES_SEVERITY_ERROR,
                                 N_ ("The game reads from the wrong address, and draws garbage or "
                                     "crashes"),
                                 EXPORT },
  [BRRES_PROBLEM_BAD_NAME_POINTER] = { "bad-name-pointer", BRRES_SEVERITY_ERROR,
                                       N_ ("The game searches for a name of stray bytes, and finds "
                                           "nothing or crashes"),
                                       EXPORT },
  [BRRES_PROBLEM_STORED_NAME] = { "stored-name", BRRES_SEVERITY_ERROR,
                                  N_ ("An animation that is bound to part of the skeleton will not "
                                      "move the bone"),
                                  N_ ("Repair makes the two names agree") },
  [BRRES_PROBLEM_STORED_INDEX] = { "stored-index", BRRES_SEVERITY_ERROR,
                                   N_ ("The game mistakes this entry for another, and poses or "
                                       "draws that"),
                                   EXPORT },
  [BRRES_PROBLEM_BACK_OFFSET] = { "back-offset", BRRES_SEVERITY_ERROR,
                                  N_ ("The game cannot get back to the model, and can crash"),
                                  EXPORT },
  [BRRES_PROBLEM_BAD_VALUE] = { "bad-value", BRRES_SEVERITY_ERROR,
                                N_ ("The game draws or plays it wrongly, and can crash"), EXPORT },
  [BRRES_PROBLEM_RUN_TIME_POINTER] = { "run-time-pointer", BRRES_SEVERITY_ERROR,
                                       N_ ("The game takes a stray number for a bound texture, and "
                                           "draws garbage or crashes"),
                                       EXPORT },
  [BRRES_PROBLEM_TRACK_COUNT] = { "track-count", BRRES_SEVERITY_ERROR,
                                  N_ ("The game skips tracks, or reads past the last and can "
                                      "crash"),
                                  NULL },
  [BRRES_PROBLEM_SCENE_ARRAY] = { "scene-array", BRRES_SEVERITY_ERROR,
                                  N_ ("The scene gets the wrong light, fog or camera"), EXPORT },
  [BRRES_PROBLEM_BONE_LINKS] = { "bone-links", BRRES_SEVERITY_ERROR,
                                 N_ ("Billboards and animations of part of the skeleton follow a "
                                     "wrong link, and can crash the game"),
                                 EXPORT },
  [BRRES_PROBLEM_MATRIX_TABLE] = { "matrix-table", BRRES_SEVERITY_ERROR,
                                   N_ ("Meshes are placed or lit by the wrong matrix"), EXPORT },
  [BRRES_PROBLEM_VIEW_MATRIX_COUNT] = { "view-matrix-count", BRRES_SEVERITY_ERROR,
                                        N_ ("The game draws with matrices that it has not "
                                            "computed"),
                                        NULL },
  [BRRES_PROBLEM_BYTE_CODE] = { "byte-code", BRRES_SEVERITY_ERROR,
                                N_ ("The model is posed or drawn wrongly"), EXPORT },
  [BRRES_PROBLEM_DISPLAY_LIST] = { "display-list", BRRES_SEVERITY_ERROR,
                                   N_ ("The graphics chip gets broken commands, which can hang the "
                                       "game"),
                                   EXPORT },
  [BRRES_PROBLEM_SHADER_ENTRY] = { "shader-entry", BRRES_SEVERITY_HARMLESS,
                                   N_ ("No effect: the game never reads the Shaders group"),
                                   N_ ("Repair renames an entry that leads to the right shader") },
  [BRRES_PROBLEM_LINK_LIST] = { "link-list", BRRES_SEVERITY_HARMLESS,
                                N_ ("No effect on drawing: the game binds textures through the "
                                    "layers, not the link lists"),
                                N_ ("Repair regenerates the lists") },
  [BRRES_PROBLEM_BONE_ORDER] = { "bone-order", BRRES_SEVERITY_LEGAL,
                                 N_ ("An animation that is bound to part of the skeleton may miss "
                                     "some bones"),
                                 NULL },
  [BRRES_PROBLEM_UNUSED_MATRIX] = { "unused-matrix", BRRES_SEVERITY_LEGAL, N_ ("No effect"), NULL },
  [BRRES_PROBLEM_FUR_INDEX] = { "fur-index", BRRES_SEVERITY_LEGAL, N_ ("No known effect"), NULL },
  [BRRES_PROBLEM_BONE_FLAGS] = { "bone-flags", BRRES_SEVERITY_LEGAL,
                                 N_ ("The game ignores some stored values of the bone"),
                                 N_ ("If they are meant to count, export the model again") },
  [BRRES_PROBLEM_WORLD_MATRIX] = { "world-matrix", BRRES_SEVERITY_LEGAL,
                                   N_ ("Other tools may show another pose than the game"), NULL },
  [BRRES_PROBLEM_INVERSE_MATRIX] = { "inverse-matrix", BRRES_SEVERITY_LEGAL,
                                     N_ ("Blended vertices are displaced, unless the mesh was "
                                         "bound in another pose"),
                                     NULL },
  [BRRES_PROBLEM_UNRESOLVED_NAME] = { "unresolved-name", BRRES_SEVERITY_LEGAL,
                                      N_ ("The name binds nothing, unless another file supplies "
                                          "it"),
                                      NULL },
  [BRRES_PROBLEM_NO_MODEL] = { "no-model", BRRES_SEVERITY_LEGAL,
                               N_ ("The animation does nothing, unless its model is in another "
                                   "file"),
                               NULL },
  [BRRES_PROBLEM_MISSING_PALETTE] = { "missing-palette", BRRES_SEVERITY_LEGAL,
                                      N_ ("The game cannot set the layer's texture up, so the "
                                          "surface may be drawn with garbage"),
                                      N_ ("Convert the texture to a format without a palette") },
  [BRRES_PROBLEM_NEEDLESS_PALETTE] = { "needless-palette", BRRES_SEVERITY_LEGAL,
                                       N_ ("The game refuses to bind the layer, so the surface is "
                                           "drawn without its texture"),
                                       N_ ("Convert the texture to a paletted format") },
  [BRRES_PROBLEM_CANNOT_REPEAT] = { "cannot-repeat", BRRES_SEVERITY_LEGAL,
                                    N_ ("The texture is garbled where it repeats"),
                                    N_ ("Resize it with brres convert --size") },
  [BRRES_PROBLEM_PAIR_DIFFERS] = { "pair-differs", BRRES_SEVERITY_LEGAL,
                                   N_ ("The costume does not always look the same"), NULL },
  [BRRES_PROBLEM_SKELETON_DIFFERS] = { "skeleton-differs", BRRES_SEVERITY_LEGAL,
                                       N_ ("The fighter's moveset and animations do not fit all of "
                                           "its costumes"),
                                       NULL },
};

const char *brres_problem_code_name (BrresProblemCode code) {
  return codes[code].name;
}

BrresProblemCode brres_problem_code_from_name (const char *name) {
  BrresProblemCode code = 0;
  while (code < BRRES_N_PROBLEM_CODES && strcmp (codes[code].name, name) != 0)
    code++;
  return code;
}

BrresSeverity brres_problem_code_get_severity (BrresProblemCode code) {
  return codes[code].severity;
}

gboolean brres_problem_code_is_about_tree (BrresProblemCode code) {
  return code <= BRRES_PROBLEM_NOT_CANONICAL;
}

gboolean brres_problem_code_is_cured_by_writing (BrresProblemCode code) {
  return code == BRRES_PROBLEM_FILE_SIZE || code == BRRES_PROBLEM_SECTION_COUNT ||
         code == BRRES_PROBLEM_UNTERMINATED_STRING || code == BRRES_PROBLEM_ARCHIVE_OFFSET;
}

void brres_problem_set_effect (BrresProblem *problem, BrresSeverity severity, const char *format,
                               ...) {
  if (problem->code == BRRES_PROBLEM_PAST_LIMIT)
    return; /* it may stand in for the problem that the caller meant to add */
  va_list arguments;
  va_start (arguments, format);
  problem->severity = severity;
  g_free (problem->effect);
  problem->effect = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void brres_problem_excuse (BrresProblem *problem) {
  brres_problem_set_effect (problem, BRRES_SEVERITY_HARMLESS, "%s", _ (UNREAD));
}

void brres_problem_set_field (BrresProblem *problem, gint64 at, gint64 size) {
  problem->field = (BrresBadField){ .at = (guint32) at, .size = (guint32) size };
}

void brres_problem_set_correction (BrresProblem *problem, gint64 at, gint64 size, gint64 value) {
  problem->field = (BrresBadField){ (guint32) at, (guint32) size, TRUE, (guint32) value };
}

static const char *get_cure (const BrresProblem *problem) {
  if (problem->cure)
    return problem->cure;
  if (problem->field.is_correctable)
    return _ ("Repair corrects it");
  return codes[problem->code].cure ? _ (codes[problem->code].cure) : NULL;
}

char *brres_problem_describe (const BrresProblem *problem) {
  const char *effect = problem->effect ? problem->effect : _ (codes[problem->code].effect);
  const char *cure = get_cure (problem);
  if (!cure)
    return g_strdup_printf (_ ("%s. %s"), effect, problem->message);
  return g_strdup_printf (_ ("%s. %s. %s"), effect, problem->message, cure);
}

static void clear_problem (gpointer data) {
  BrresProblem *problem = data;
  g_free (problem->effect);
  g_free (problem->message);
  g_free (problem->victims);
  g_clear_pointer (&problem->members, g_ptr_array_unref);
}

static void problem_unref (gpointer problem) {
  g_atomic_rc_box_release_full (problem, clear_problem);
}

GPtrArray *brres_problems_new (void) {
  return g_ptr_array_new_with_free_func (problem_unref);
}

BrresProblem *brres_problems_add_valist (GPtrArray *problems, BrresProblemCode code,
                                         BrresPlace place, const char *format, va_list arguments) {
  BrresProblem *problem = g_atomic_rc_box_new0 (BrresProblem);
  problem->place = place;
  if (problems->len < BRRES_MAX_PROBLEMS) {
    problem->code = code;
    problem->message = g_strdup_vprintf (format, arguments);
  } else {
    problem->code = BRRES_PROBLEM_PAST_LIMIT;
    problem->message = g_strdup (_ ("There are more problems, past the limit of 131,072"));
    g_ptr_array_set_size (problems, BRRES_MAX_PROBLEMS);
  }
  problem->severity = codes[problem->code].severity;
  g_ptr_array_add (problems, problem);
  return problem;
}

BrresProblem *brres_problems_add (GPtrArray *problems, BrresProblemCode code, BrresPlace place,
                                  const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  BrresProblem *problem = brres_problems_add_valist (problems, code, place, format, arguments);
  va_end (arguments);
  return problem;
}

BrresProblem *brres_problems_add_copy (GPtrArray *problems, const BrresProblem *problem) {
  BrresProblem *copy =
      brres_problems_add (problems, problem->code, problem->place, "%s", problem->message);
  if (copy->code != problem->code)
    return copy; /* past the limit */
  char *message = copy->message;
  *copy = *problem;
  copy->message = message;
  copy->effect = g_strdup (problem->effect);
  copy->victims = g_memdup2 (problem->victims, problem->n_victims * sizeof *problem->victims);
  copy->members = NULL;
  return copy;
}

void brres_problems_add_shared (GPtrArray *problems, const BrresProblem *problem) {
  if (problems->len < BRRES_MAX_PROBLEMS)
    g_ptr_array_add (problems, g_atomic_rc_box_acquire ((gpointer) problem));
  else
    brres_problems_add_copy (problems, problem);
}

void brres_problems_share (GPtrArray *problems, const GPtrArray *more) {
  for (guint i = 0; i < more->len; i++)
    brres_problems_add_shared (problems, more->pdata[i]);
}
