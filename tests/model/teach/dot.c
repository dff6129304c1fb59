/* SPDX-License-Identifier: GPL-3.0-or-later */

/* DOT, as written and as Graphviz reads it. */

#include "model/teach/dot.h"
#include "groups.h"

#define AWKWARD "<b>&\"%s \\xFF &lt;\\N"

static const char *dot_of (const BrresGroup *group) {
  return keep_text (brres_group_to_dot (group, "A \"title\""));
}

/* Skips the test without Graphviz. */
static const char *draw_svg (const BrresGroup *group) {
  char *graphviz = g_find_program_in_path ("dot");
  if (!graphviz)
    skip ();
  keep_text (graphviz);
  const char *path = put_file ("tree.dot", bytes_of (dot_of (group)));
  Outcome outcome = run_program ((const char *const[]){ graphviz, "-Tsvg", path, NULL });
  assert_int_equal (outcome.status, 0);
  return outcome.out;
}

TEST (links_that_end_a_lookup_are_dashed) {
  const char *dot = dot_of (group_of ("a b"));
  assert_holds (dot, "n1 -> n2 [label=\"1\"];");
  assert_holds (dot, "n2 -> n1 [label=\"0\", style=dashed");
}

TEST (labels_escape_what_graphviz_would_interpret) {
  const char *dot = dot_of (group_of (AWKWARD));
  assert_holds (dot, "\"<b>&amp;\\\"%s\\n");
  assert_holds (dot, "\"\\\\xFF\\n");
}

TEST (graphviz_shows_awkward_names_literally) {
  const char *svg = draw_svg (group_of (AWKWARD));
  assert_holds (svg, ">&lt;b&gt;&amp;&quot;%s<");
  assert_holds (svg, ">\\xFF<");
  assert_holds (svg, ">&amp;lt;\\N<");
}

TEST (graphviz_reads_empty_and_broken_trees_and_the_longest_name) {
  draw_svg (group_of (""));
  draw_svg (group_of (keep_text (g_strnfill (BRRES_MAX_NAME_LENGTH, '\xFF'))));
  for (guint32 seed = 1; seed < 6; seed++)
    draw_svg (broken_group (seed));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (links_that_end_a_lookup_are_dashed),
    CASE (labels_escape_what_graphviz_would_interpret),
    CASE (graphviz_shows_awkward_names_literally),
    CASE (graphviz_reads_empty_and_broken_trees_and_the_longest_name),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
