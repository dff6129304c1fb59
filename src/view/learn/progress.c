/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/progress.h"

#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define LESSON_FOLDER "/brres/lessons/"
#define ACTION "lesson-progress"

static int compare_names (const void *a, const void *b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

guint brres_lessons_count (void) {
  g_auto (GStrv) names = g_resources_enumerate_children (LESSON_FOLDER, 0, NULL);
  return g_strv_length (names);
}

static GBytes *get_file (guint number) {
  g_auto (GStrv) names = g_resources_enumerate_children (LESSON_FOLDER, 0, NULL);
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  g_autofree char *path = g_strconcat (LESSON_FOLDER, names[number], NULL);
  return g_resources_lookup_data (path, 0, NULL);
}

BrresLesson *brres_lessons_load (guint number) {
  g_autoptr (GBytes) file = get_file (number);
  g_autoptr (GBytes) sample = g_resources_lookup_data ("/brres/sample.brres", 0, NULL);
  g_autoptr (GError) error = NULL;
  BrresLesson *lesson = brres_lesson_parse (file, sample, &error);
  g_assert_no_error (error);
  return lesson;
}

static void list_lesson (GMenu *menu, guint number, gboolean is_finished) {
  g_autoptr (GBytes) file = get_file (number);
  g_autofree char *title = NULL;
  g_autofree char *summary = NULL;
  brres_lesson_read_heading (file, &title, &summary, NULL);
  g_autofree char *label =
      g_strdup_printf ("_%u. %s%s", number + 1, title, is_finished ? " ✓" : "");
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_menu_item_set_action_and_target (item, "win.lesson", "u", number);
  g_menu_item_set_attribute (item, "tooltip", "s", summary);
  g_menu_append_item (menu, item);
}

static void list_lessons (BrresLessonProgress progress) {
  GMenu *menu = brres_get_menu ("lesson-menu");
  guint count = brres_lessons_count ();
  gboolean has_begun = progress.lesson < count && (progress.lesson > 0 || progress.step > 0);
  g_autofree char *label = has_begun
                               ? g_strdup_printf (_ ("Go On With Lesson %u"), progress.lesson + 1)
                               : g_strdup (_ ("Start the Lessons"));
  g_menu_remove_all (menu);
  g_menu_append (menu, label, "win.resume-lessons");
  for (guint number = 0; number < count; number++)
    list_lesson (menu, number, (progress.finished >> number & 1) != 0);
}

static BrresLessonProgress unpack (GVariant *state) {
  BrresLessonProgress progress;
  g_variant_get (state, "(uuu)", &progress.lesson, &progress.step, &progress.finished);
  return progress;
}

static void on_progress (GActionMap *actions G_GNUC_UNUSED, GVariant *state) {
  list_lessons (unpack (state));
}

void brres_lesson_progress_install (GActionMap *actions) {
  brres_action_add_with_state (actions, ACTION, g_variant_new ("(uuu)", 0, 0, 0),
                               G_CALLBACK (on_progress), actions);
  list_lessons ((BrresLessonProgress){ 0 });
}

BrresLessonProgress brres_lesson_progress_get (GActionMap *actions) {
  g_autoptr (GVariant) state = g_action_get_state (g_action_map_lookup_action (actions, ACTION));
  return unpack (state);
}

void brres_lesson_progress_set (GActionMap *actions, BrresLessonProgress progress) {
  g_action_change_state (
      g_action_map_lookup_action (actions, ACTION),
      g_variant_new ("(uuu)", progress.lesson, progress.step, progress.finished));
}
