/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts what building a model did into the words of a plan. */

#include "base/name.h"
#include "model/edit/models/scene-import.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_LISTED = 8,
  MAX_DECIMALS = 4,
};

char *brres_scene_import_join_names (const GPtrArray *names) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (names->len, MAX_LISTED); i++) {
    g_string_append (text, i > 0 ? ", " : "");
    brres_name_append (text, names->pdata[i]);
  }
  if (names->len > MAX_LISTED)
    g_string_append_printf (text, _ (" and %u more"), names->len - MAX_LISTED);
  return g_string_free (text, FALSE);
}

/* The start of a line, which the names follow. The caller frees it. */
static char *describe (BrresBuildOutcome outcome, guint n) {
  switch (outcome) {
  case BRRES_BONES_ADDED:
    return g_strdup_printf (ngettext ("Adds %u bone", "Adds %u bones", n), n);
  case BRRES_BONES_MOVED:
    return g_strdup_printf (
        ngettext ("Moves %u bone, though an animation that translates it will put it back",
                  "Moves %u bones, though an animation that translates them will put them back", n),
        n);
  case BRRES_BONES_REPARENTED:
    return g_strdup_printf (
        ngettext ("Gives %u bone another parent", "Gives %u bones other parents", n), n);
  case BRRES_BONES_ABSENT:
    return g_strdup_printf (
        ngettext ("Keeps %u bone that the scene lacks", "Keeps %u bones that the scene lacks", n),
        n);
  case BRRES_OBJECTS_ADDED:
    return g_strdup_printf (ngettext ("Adds %u object", "Adds %u objects", n), n);
  case BRRES_OBJECTS_REBUILT:
    return g_strdup_printf (ngettext ("Rebuilds %u object", "Rebuilds %u objects", n), n);
  case BRRES_OBJECTS_KEPT:
    return g_strdup_printf (ngettext ("%u object is the same in the scene, and stays as it is",
                                      "%u objects are the same in the scene, and stay as they are",
                                      n),
                            n);
  case BRRES_OBJECTS_REMOVED:
    return g_strdup_printf (ngettext ("Removes %u object that the scene lacks",
                                      "Removes %u objects that the scene lacks", n),
                            n);
  case BRRES_OBJECTS_SPLIT:
    return g_strdup (_ ("Splits into several objects, since an array holds only 65,535 values"));
  case BRRES_OBJECTS_BORROWING:
    return g_strdup (_ ("Takes the weights, colours or UVs that the scene lacks from the "
                        "old vertices, for"));
  case BRRES_OBJECTS_RECOLOURED:
    return g_strdup (_ ("Keeps the old vertex colours, as Blender 3.4 mixes them up in glTF "
                        "(--trust-colours takes the scene’s), of"));
  case BRRES_OBJECTS_MISCOLOURED:
    return g_strdup (_ ("Blender 3.4 mixes up colours in glTF unless their domain is Vertex, so "
                        "check those of"));
  default:
    return g_strdup (_ ("The scene has no UVs, so the texture will show as one colour on"));
  }
}

static BrresLineKind get_kind (BrresBuildOutcome outcome) {
  if (outcome == BRRES_BONES_ABSENT || outcome == BRRES_OBJECTS_KEPT ||
      outcome == BRRES_OBJECTS_RECOLOURED)
    return BRRES_LINE_NOTE;
  return outcome >= BRRES_OBJECTS_MISCOLOURED ? BRRES_LINE_WARNING : BRRES_LINE_FOLLOW;
}

/* The error is rounded up to its first digit, and written without an exponent. */
static void report_encoding (BrresPlan *plan, const BrresBuildReport *report) {
  guint n = report->n_triangles;
  if (report->position_error == 0) {
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    ngettext ("Encodes %u triangle, without rounding positions",
                              "Encodes %u triangles, without rounding positions", n),
                    n);
    return;
  }
  int n_decimals = (int) CLAMP (-floor (log10 (report->position_error)), 0, MAX_DECIMALS);
  double step = pow (10, -n_decimals);
  brres_plan_say (
      plan, BRRES_LINE_FOLLOW,
      ngettext ("Encodes %u triangle; rounding moves no vertex by more than %.*f along an axis",
                "Encodes %u triangles; rounding moves no vertex by more than %.*f along an axis",
                n),
      n, n_decimals, ceil (report->position_error / step) * step);
}

gboolean brres_scene_import_report (const BrresSceneImport *import, const BrresBuildReport *report,
                                    GError **error) {
  BrresPlan *plan = import->plan;
  for (BrresBuildOutcome outcome = 0; outcome < BRRES_OBJECTS_IMPAIRED; outcome++) {
    const GPtrArray *names = report->names[outcome];
    g_autofree char *lead = describe (outcome, names->len);
    g_autofree char *list = brres_scene_import_join_names (names);
    if (names->len > 0)
      brres_plan_say (plan, get_kind (outcome), _ ("%s: %s"), lead, list);
  }
  if (report->n_triangles > 0)
    report_encoding (plan, report);
  if (report->n_blends > 0)
    brres_plan_say (
        plan, BRRES_LINE_FOLLOW,
        ngettext ("Adds %u blend of bones", "Adds %u blends of bones", report->n_blends),
        report->n_blends);
  const GPtrArray *impaired = report->names[BRRES_OBJECTS_IMPAIRED];
  g_autofree char *list = brres_scene_import_join_names (impaired);
  return impaired->len == 0 ||
         brres_plan_require_consent (plan, BRRES_CONSENT_FORCE, error,
                                     _ ("Objects that are rebuilt lose their tangents, their fur "
                                        "or shapes that others draw: %s"),
                                     list);
}
