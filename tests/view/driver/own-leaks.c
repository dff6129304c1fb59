/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The excuses for the libraries' leaks must not cover blocks of the same kinds that we lose. */

#include "view/driver/driver.h"

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
__attribute__ ((weak)) int __lsan_do_recoverable_leak_check (void);

/* The complement hides the pointer from the sanitizer. */
static gpointer make_hidden (gpointer data) {
  gpointer (**make) (void) = data;
  return GSIZE_TO_POINTER (~GPOINTER_TO_SIZE ((*make) ()));
}

/* It is made on a thread that ends, so that no stack or register holds a pointer to it. */
static void assert_is_reported (gpointer (*make) (void), GDestroyNotify free_block) {
  if (!__lsan_do_recoverable_leak_check) {
    skip ();
    return;
  }
  assert_int_equal (__lsan_do_recoverable_leak_check (), 0);
  gpointer hidden = g_thread_join (g_thread_new ("leak", make_hidden, (gpointer) &make));
  int is_reported = __lsan_do_recoverable_leak_check ();
  free_block (GSIZE_TO_POINTER (~GPOINTER_TO_SIZE (hidden)));
  assert_true (is_reported);
}

static gpointer make_table (void) {
  return g_new0 (char *, 2048);
}

static gpointer make_path (void) {
  return gtk_tree_path_new ();
}

static gpointer make_accessible (void) {
  return g_object_new (ATK_TYPE_OBJECT, NULL);
}

TEST (a_block_as_large_as_the_table_of_quarks_is_reported) {
  assert_is_reported (make_table, g_free);
}

TEST (a_tree_path_of_ours_is_reported) {
  assert_is_reported (make_path, (GDestroyNotify) gtk_tree_path_free);
}

TEST (an_accessible_object_of_ours_is_reported) {
  assert_is_reported (make_accessible, g_object_unref);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_block_as_large_as_the_table_of_quarks_is_reported),
    CASE (a_tree_path_of_ours_is_reported),
    CASE (an_accessible_object_of_ours_is_reported),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
