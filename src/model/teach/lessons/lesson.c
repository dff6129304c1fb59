/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the file of a lesson. */

#include "model/teach/lessons/lesson.h"

#include "base/error.h"
#include "base/name.h"
#include "model/teach/lessons/placeholders.h"

#include <glib/gi18n.h>

#define HEADER "Lesson"

/* One section of the file. */
typedef struct {
  GKeyFile *file;
  const char *name;
  const BrresGroup *group;
} Section;

static gboolean has (const Section *section, const char *key) {
  return g_key_file_has_key (section->file, section->name, key, NULL);
}

static gboolean reject (const char *key, const char *value, GError **error) {
  return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("%s cannot be “%s” here"), key, value);
}

/* In the user's language, and with its placeholders filled. */
static gboolean read_text (const Section *section, const char *key, char **text, GError **error) {
  g_autofree char *raw = g_key_file_get_string (section->file, section->name, key, error);
  if (!raw)
    return FALSE;
  *text = brres_placeholders_fill (_ (raw), section->group, NULL);
  if (!*text) /* a translation that spoils a placeholder must not cost the lesson */
    *text = brres_placeholders_fill (raw, section->group, error);
  return *text != NULL;
}

static char *read_name (const Section *section, const char *key, GError **error) {
  g_autofree char *text = g_key_file_get_string (section->file, section->name, key, error);
  return text ? brres_name_from_text (text, error) : NULL;
}

static gboolean read_entry (const Section *section, const char *key, guint *entry, GError **error) {
  g_autofree char *text = g_key_file_get_string (section->file, section->name, key, error);
  if (!text)
    return FALSE;
  *entry = brres_placeholders_find_entry (section->group, text);
  return *entry > 0 || reject (key, text, error);
}

/* A number, or a word for the first moment of a phase. */
static gboolean read_position (const Section *section, const char *key, const BrresStory *story,
                               guint *position, GError **error) {
  static const char *const phases[] = {
    [BRRES_PHASE_RIVAL] = "rival",
    [BRRES_PHASE_CHARACTER] = "character",
    [BRRES_PHASE_BIT] = "bit",
    [BRRES_PHASE_ID] = "id",
    [BRRES_PHASE_SECOND_WALK] = "second-walk",
    [BRRES_PHASE_STOP] = "stop",
    [BRRES_PHASE_END] = "end",
  };
  g_autofree char *text = g_key_file_get_string (section->file, section->name, key, error);
  if (!text)
    return FALSE;
  if (!story)
    return reject (key, text, error);
  for (BrresPhase phase = BRRES_PHASE_START; phase < G_N_ELEMENTS (phases); phase++) {
    if (g_strcmp0 (text, phases[phase]) == 0) {
      *position = brres_story_find_phase (story, phase);
      return brres_story_get_phase (story, *position) == phase || reject (key, text, error);
    }
  }
  guint64 number;
  if (!g_ascii_string_to_unsigned (text, 10, 0, brres_story_get_n_moments (story) - 1, &number,
                                   NULL))
    return reject (key, text, error);
  *position = (guint) number;
  return TRUE;
}

/* What a step shows */

static gboolean read_layout (const Section *section, BrresLessonStep *step, GError **error) {
  static const char *const words[] = {
    [BRRES_LESSON_TOP_DOWN] = "tree",
    [BRRES_LESSON_BY_LENGTH] = "size",
    [BRRES_LESSON_COLUMN] = "column",
  };
  g_autofree char *word = g_key_file_get_string (section->file, section->name, "Layout", NULL);
  for (step->layout = 0; step->layout < G_N_ELEMENTS (words); step->layout++)
    if (!word || g_str_equal (word, words[step->layout]))
      return TRUE;
  return reject ("Layout", word, error);
}

static gboolean read_story (const Section *section, BrresLessonStep *step, GError **error) {
  gboolean inserts = has (section, "Insert");
  if (!inserts && !has (section, "LookUp"))
    return TRUE;
  g_autofree char *name = read_name (section, inserts ? "Insert" : "LookUp", error);
  if (name)
    step->story = inserts ? brres_story_new_insertion (section->group, name, error)
                          : brres_story_new_lookup (section->group, name);
  return step->story != NULL;
}

static gboolean read_scene (const Section *section, BrresLessonStep *step, GError **error) {
  return read_layout (section, step, error) && read_story (section, step, error) &&
         (!has (section, "Position") ||
          read_position (section, "Position", step->story, &step->position, error)) &&
         (!has (section, "Selected") || read_entry (section, "Selected", &step->selected, error));
}

/* What it waits for */

static gboolean read_number (const Section *section, BrresLessonStep *step, GError **error) {
  guint64 number;
  if (!read_text (section, "Answer", &step->target_text, error) ||
      !g_ascii_string_to_unsigned (step->target_text, 10, 0, G_MAXUINT, &number, error))
    return FALSE;
  step->goal = BRRES_GOAL_NUMBER;
  step->target = (guint) number;
  return read_text (section, "Hint", &step->hint, error);
}

/* The story has the answer, and the hint too unless the file gives one. */
static gboolean read_prediction (const Section *section, BrresLessonStep *step, GError **error) {
  g_autofree char *what = g_key_file_get_string (section->file, section->name, "Predict", error);
  if (!what)
    return FALSE;
  step->question = step->story ? brres_question_new (step->story, step->position) : NULL;
  gboolean is_turn = step->question && step->question->asked->phase == BRRES_PHASE_TEST;
  if (!step->question || !g_str_equal (what, is_turn ? "side" : "id"))
    return reject ("Predict", what, error);
  step->goal = is_turn ? BRRES_GOAL_SIDE : BRRES_GOAL_NUMBER;
  step->target = step->question->answer;
  step->target_text = g_strdup_printf ("%u", step->target);
  if (has (section, "Hint"))
    return read_text (section, "Hint", &step->hint, error);
  step->hint = g_strdup (step->question->explanation);
  return TRUE;
}

static gboolean read_goal (const Section *section, BrresLessonStep *step, GError **error) {
  if (has (section, "Select")) {
    step->goal = BRRES_GOAL_SELECT;
    return read_entry (section, "Select", &step->target, error);
  }
  if (has (section, "Type")) {
    step->goal = BRRES_GOAL_TYPE;
    step->target_text = read_name (section, "Type", error);
    return step->target_text != NULL;
  }
  if (has (section, "StepTo")) {
    step->goal = BRRES_GOAL_STEP;
    return read_position (section, "StepTo", step->story, &step->target, error);
  }
  if (has (section, "Predict"))
    return read_prediction (section, step, error);
  return !has (section, "Answer") || read_number (section, step, error);
}

/* The whole file */

/* Inserts the names one by one, so that a repeated one breaks the tree as it does in real files. */
static BrresGroup *read_group (GKeyFile *file, GError **error) {
  gsize n_names;
  g_auto (GStrv) names = g_key_file_get_string_list (file, HEADER, "Names", &n_names, error);
  if (!names)
    return NULL;
  g_autoptr (BrresGroup) group =
      brres_group_new (BRRES_GROUP_SCRATCH, (guint) MIN (n_names, BRRES_MAX_ENTRIES));
  g_autofree BrresStep *steps = g_new (BrresStep, group->n_nodes);
  for (guint entry = 1; entry <= n_names; entry++) {
    g_autofree char *name = brres_name_from_text (names[entry - 1], NULL);
    if (!name || !*name || entry == group->n_nodes) {
      reject ("Names", names[entry - 1], error);
      return NULL;
    }
    brres_group_set_name (group, entry, brres_name_intern (name, -1));
    brres_tree_insert (group->nodes, entry + 1, steps);
  }
  return g_steal_pointer (&group);
}

static gboolean read_steps (GKeyFile *file, BrresLesson *lesson, GError **error) {
  gsize n_sections;
  g_auto (GStrv) names = g_key_file_get_groups (file, &n_sections);
  lesson->steps = g_new0 (BrresLessonStep, n_sections);
  for (gsize i = 0; i < n_sections; i++) {
    if (g_str_equal (names[i], HEADER))
      continue;
    const Section section = { file, names[i], lesson->group };
    BrresLessonStep *step = &lesson->steps[lesson->n_steps++];
    if (!read_text (&section, "Text", &step->text, error) || !read_scene (&section, step, error) ||
        !read_goal (&section, step, error)) {
      g_prefix_error (error, "[%s] ", names[i]);
      return FALSE;
    }
  }
  return lesson->n_steps > 0 ||
         brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The lesson has no steps"));
}

BrresLesson *brres_lesson_parse (GBytes *bytes, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, error))
    return NULL;
  g_autoptr (BrresLesson) lesson = g_new0 (BrresLesson, 1);
  lesson->group = read_group (file, error);
  const Section header = { file, HEADER, lesson->group };
  if (!lesson->group || !read_text (&header, "Title", &lesson->title, error) ||
      !read_text (&header, "Summary", &lesson->summary, error) || !read_steps (file, lesson, error))
    return NULL;
  return g_steal_pointer (&lesson);
}

static void clear_step (BrresLessonStep *step) {
  g_free (step->text);
  g_free (step->hint);
  g_clear_pointer (&step->story, brres_story_unref);
  g_clear_pointer (&step->question, brres_question_free);
  g_free (step->target_text);
}

void brres_lesson_free (BrresLesson *lesson) {
  for (guint i = 0; i < lesson->n_steps; i++)
    clear_step (&lesson->steps[i]);
  g_free (lesson->steps);
  g_clear_pointer (&lesson->group, brres_group_unref);
  g_free (lesson->title);
  g_free (lesson->summary);
  g_free (lesson);
}
