/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs each target on its seeds, and on the inputs in findings/ that once broke it. */

#include "fuzz.h"
#include "support/harness.h"

static void replay (void **state) {
  const FuzzTarget *target = *state;
  g_autoptr (GPtrArray) inputs = g_ptr_array_new ();
  target->sow (inputs, target->variant);
  assert_int_not_equal (inputs->len, 0);

  const char *folder = g_getenv ("BRRES_FINDINGS");
  g_autoptr (GDir) findings = g_dir_open (folder, 0, NULL);
  assert_non_null (findings);
  for (const char *name; (name = g_dir_read_name (findings));)
    if (g_str_has_prefix (name, text_of ("%s-", target->name)))
      g_ptr_array_add (inputs, get_file (text_of ("%s/%s", folder, name)));

  for (guint i = 0; i < inputs->len; i++)
    target->run (inputs->pdata[i], target->variant);
}

int main (void) {
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (struct CMUnitTest));
  for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
    struct CMUnitTest test = { target->name, replay, harness_set_up, harness_tear_down,
                               (void *) target };
    g_array_append_val (tests, test);
  }
  return _cmocka_run_group_tests ("replay", (struct CMUnitTest *) tests->data, tests->len, NULL,
                                  NULL);
}
