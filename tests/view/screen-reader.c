/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a screen reader gets. The viewer is another process, seen only over AT-SPI. */

#include "view/driver/driver.h"

#include <atspi/atspi.h>
#include <signal.h>
#include <sys/wait.h>

#define READER_CASE(name) cmocka_unit_test_setup_teardown (name, harness_set_up, stop_viewer)
#define LAUNCH(...) launch ((const char *const[]){ g_getenv ("BRRES_VIEWER"), __VA_ARGS__, NULL })

/* Unlike AWAIT(), it has no viewer of its own to hold still. */
#define HEAR(condition)                                                                            \
  for (guint attempts_ = 0; take_events (), !(condition);)                                         \
    if (!driver_keeps_waiting (&attempts_))                                                        \
      fail_msg ("It never came to: %s\nHeard:%s", #condition, heard->str);

enum {
  MAX_CHILDREN = 60, /* past that they are rows, all alike */
  MAX_TABS = 120,
  PATIENCE_SECONDS = 20,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiAccessible, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiRelation, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiStateSet, g_object_unref)

static GPid viewer;
static AtspiAccessible *application, *focused;
static GString *heard; /* what a reader would say, a line each */

static void on_event (AtspiEvent *event, void *data G_GNUC_UNUSED) {
  if (g_str_has_suffix (event->type, ":focused")) {
    if (event->detail1)
      g_set_object (&focused, event->source);
  } else if (G_VALUE_HOLDS_STRING (&event->any_data) &&
             (event->source == focused || strstr (event->type, "announcement"))) {
    g_string_append_printf (heard, "\n%s", g_value_get_string (&event->any_data));
  }
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static void take_events (void) {
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static int set_up (void **state) {
  static const char *const events[] = { "object:state-changed:focused", "object:announcement",
                                        "object:property-change:accessible-name",
                                        "object:property-change:accessible-description" };
  if (driver_set_up_group (state) != 0 || atspi_init () != 0)
    return -1;
  heard = g_string_new (NULL);
  static AtspiEventListener *listener;
  listener = atspi_event_listener_new (on_event, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    if (!atspi_event_listener_register (listener, events[i], NULL))
      return -1;
  return 0;
}

static void launch (const char *const *argv) {
  g_auto (GStrv) environment = g_environ_unsetenv (g_get_environ (), "NO_AT_BRIDGE");
  assert_true (g_spawn_async (NULL, (GStrv) argv, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                              NULL, &viewer, NULL));
  g_clear_object (&focused);
  HEAR (focused && atspi_accessible_get_process_id (focused, NULL) == (guint) viewer);
  application = atspi_accessible_get_application (focused, NULL);
  atspi_accessible_set_cache_mask (application, ATSPI_CACHE_NONE);
  g_string_truncate (heard, 0);
}

static int stop_viewer (void **state) {
  int status = 0;
  g_clear_object (&application);
  kill (viewer, SIGTERM);
  waitpid (viewer, &status, 0);
  return harness_tear_down (state) || !WIFSIGNALED (status) || WTERMSIG (status) != SIGTERM;
}

static gboolean has_state (AtspiAccessible *object, AtspiStateType state) {
  g_autoptr (AtspiStateSet) states = atspi_accessible_get_state_set (object);
  return atspi_state_set_contains (states, state);
}

static const char *name_of (AtspiAccessible *object) {
  char *name = atspi_accessible_get_name (object, NULL);
  return name ? keep_text (name) : "";
}

static gboolean is_labelled (AtspiAccessible *object) {
  g_autoptr (GArray) relations = atspi_accessible_get_relation_set (object, NULL);
  gboolean found = FALSE;
  for (guint i = 0; relations && i < relations->len; i++) {
    g_autoptr (AtspiRelation) relation = g_array_index (relations, AtspiRelation *, i);
    found |= atspi_relation_get_relation_type (relation) == ATSPI_RELATION_LABELLED_BY;
  }
  return found;
}

/* Lists what shows and can be worked, as "\nrole: name". */
static void walk (AtspiAccessible *object, GString *controls) {
  AtspiRole role = atspi_accessible_get_role (object, NULL);
  if (object != application && !has_state (object, ATSPI_STATE_VISIBLE))
    return;
  gboolean is_frame = role == ATSPI_ROLE_SCROLL_PANE || role == ATSPI_ROLE_SPLIT_PANE;
  if (role == ATSPI_ROLE_PUSH_BUTTON || role == ATSPI_ROLE_COMBO_BOX ||
      (has_state (object, ATSPI_STATE_FOCUSABLE) && !is_frame))
    g_string_append_printf (controls, "\n%s: %s",
                            keep_text (atspi_accessible_get_role_name (object, NULL)),
                            *name_of (object)      ? name_of (object)
                            : is_labelled (object) ? "(labelled)"
                                                   : "(nameless)");
  int count = MIN (atspi_accessible_get_child_count (object, NULL), MAX_CHILDREN);
  gboolean is_whole =
      role == ATSPI_ROLE_TABLE || role == ATSPI_ROLE_TREE_TABLE || role == ATSPI_ROLE_LABEL;
  for (int i = 0; i < count && !is_whole; i++) {
    g_autoptr (AtspiAccessible) child = atspi_accessible_get_child_at_index (object, i, NULL);
    if (child)
      walk (child, controls);
  }
}

/* Once the window has a control whose name starts with `sign`. */
static void assert_all_named (const char *sign) {
  g_autoptr (GString) controls = g_string_new (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  while (!strstr (controls->str, text_of (": %s", sign))) {
    if (g_timer_elapsed (timer, NULL) > PATIENCE_SECONDS)
      fail_msg ("No control is named %s:%s", sign, controls->str);
    walk (application, g_string_truncate (controls, 0));
  }
  if (strstr (controls->str, "(nameless)"))
    fail_msg ("A control has no name:%s", controls->str);
}

static const char *put_sample (void) {
  return put_file ("sample.brres", keep_bytes (fixture_sample ()));
}

TEST (every_control_of_every_page_has_a_name) {
  static const struct {
    const char *keys, *sign;
  } stops[] = {
    { "Shift_L", "Open the Sample" },
    { "alt+s", "Tree of Bones" },
    { "Down Return", "Translate X" },
    { "F2", "Name" },
    { "Escape ctrl+3", "Entries" },
    { "ctrl+4", "Follow" },
    { "ctrl+5", "Animation" },
    { "ctrl+1 ctrl+h", "Cancel" },
    { "Escape", "Main menu" },
    { "ctrl+alt+g Right", "Channels" },
    { "Right", "Fire" },
    { "ctrl+f L e g", "Names found" },
    { "Escape ctrl+shift+g", "Answer" },
  };
  LAUNCH ("--layout=tree");
  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++) {
    press (stops[i].keys);
    assert_all_named (stops[i].sign);
  }
}

TEST (the_selected_node_and_each_step_are_spoken) {
  LAUNCH (put_file ("names.txt", bytes_of ("Hip\nNeck\n")));
  assert_string_equal (name_of (focused), "Tree of names.txt, 2 entries");
  press ("Down");
  HEAR (strstr (
      heard->str,
      "Neck. Entry 2, ID 30: character 3, bit 6. Left leads down to “Hip”. Right ends at “Neck”."));
  press ("Return");
  HEAR (strstr (heard->str, "“Neck” is found"));
  press ("Home");
  HEAR (strstr (heard->str, "starts at the root"));
  press ("ctrl+l ctrl+a");
  type ("Hip");
  HEAR (strstr (heard->str, "“Hip” is found"));
}

TEST (the_tab_key_goes_round_the_whole_window) {
  LAUNCH (put_sample ());
  g_autoptr (AtspiAccessible) first = g_object_ref (focused);
  g_autoptr (GString) visited = g_string_new (NULL);
  for (guint n_tabs = 0; n_tabs == 0 || focused != first; n_tabs++) {
    g_autoptr (AtspiAccessible) before = g_object_ref (focused);
    assert_true (n_tabs < MAX_TABS);
    press ("Tab");
    HEAR (focused != before);
    g_string_append_printf (visited, "[%s]", name_of (focused));
  }
  static const char *const panes[] = { "[Search all files]", "[Outline]",  "[By Length]",
                                       "[Name to look up]",  "[Commands]", "[Save]" };
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    assert_holds (visited->str, panes[i]);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    READER_CASE (every_control_of_every_page_has_a_name),
    READER_CASE (the_selected_node_and_each_step_are_spoken),
    READER_CASE (the_tab_key_goes_round_the_whole_window),
  };
  return cmocka_run_group_tests (tests, set_up, driver_tear_down_group);
}
