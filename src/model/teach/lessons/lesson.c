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
  const BrresGroup *group; /* of its stage */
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

/* Leaves `text` as it is if the section does not have the key. */
static gboolean read_any_text (const Section *section, const char *key, char **text,
                               GError **error) {
  return !has (section, key) || read_text (section, key, text, error);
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
  step->key = read_name (section, inserts ? "Insert" : "LookUp", error);
  if (step->key)
    step->story = inserts ? brres_story_new_insertion (section->group, step->key, error)
                          : brres_story_new_lookup (section->group, step->key);
  return step->story != NULL;
}

static gboolean read_bits (const Section *section, BrresLessonStep *step, GError **error) {
  g_auto (GStrv) names =
      g_key_file_get_string_list (section->file, section->name, "Bits", NULL, NULL);
  if (!names || !names[0])
    return TRUE;
  if (step->story)
    return reject ("Bits", names[0], error);
  step->key = g_strdup (names[0]);
  step->rival = g_strdup (names[1]);
  return TRUE;
}

static gboolean read_scene (const Section *section, BrresLessonStep *step, GError **error) {
  return read_layout (section, step, error) && read_story (section, step, error) &&
         read_bits (section, step, error) &&
         (!has (section, "Position") ||
          read_position (section, "Position", step->story, &step->position, error)) &&
         (!has (section, "Point") || read_entry (section, "Point", &step->pointed, error));
}

/* What it waits for */

static gboolean read_number (const Section *section, const char *key, guint *number,
                             GError **error) {
  g_autofree char *text = NULL;
  return read_text (section, key, &text, error) &&
         (brres_answer_read (text, number) || reject (key, text, error));
}

static gboolean read_answer (const Section *section, const char *key, BrresLessonStep *step,
                             GError **error) {
  return read_number (section, key, &step->target, error);
}

static gboolean read_selection (const Section *section, const char *key, BrresLessonStep *step,
                                GError **error) {
  return read_entry (section, key, &step->target, error);
}

static gboolean read_destination (const Section *section, const char *key, BrresLessonStep *step,
                                  GError **error) {
  return read_position (section, key, step->story, &step->target, error);
}

static gboolean read_example (const Section *section, const char *key, BrresLessonStep *step,
                              GError **error) {
  step->solution = g_key_file_get_string (section->file, section->name, key, error);
  return step->solution != NULL;
}

/* The right ID is the one that a rebuild gives. */
static gboolean read_mend (const Section *section, const char *key, BrresLessonStep *step,
                           GError **error) {
  if (!read_entry (section, key, &step->pointed, error))
    return FALSE;
  g_autoptr (BrresGroup) sound = brres_group_edit (section->group, BRRES_CHANGE_REBUILD, 0, NULL);
  step->target = sound->nodes[step->pointed].id;
  return TRUE;
}

static gboolean read_choices (const Section *section, const char *key, BrresLessonStep *step,
                              GError **error) {
  guint count = 0;
  for (; count < BRRES_MAX_CHOICES; count++) {
    g_autofree char *choice = g_strdup_printf ("Choice%c", 'A' + count);
    g_autofree char *reply = g_strdup_printf ("Reply%c", 'A' + count);
    if (!has (section, choice))
      break;
    if (!read_text (section, choice, &step->choices[count], error) ||
        !read_text (section, reply, &step->choice_replies[count], error))
      return FALSE;
  }
  g_autofree char *letter = g_key_file_get_string (section->file, section->name, key, error);
  if (!letter)
    return FALSE;
  step->target = (guint) (letter[0] - 'A');
  return step->target < count || reject (key, letter, error);
}

/* The story has the answer. */
static gboolean read_prediction (const Section *section, const char *key, BrresLessonStep *step,
                                 GError **error) {
  static const struct {
    const char *word;
    BrresGoal goal;
    BrresPhase phase;
  } predictions[] = {
    { "side", BRRES_GOAL_SIDE, BRRES_PHASE_TEST },
    { "end", BRRES_GOAL_END, BRRES_PHASE_START },
    { "any-bit", BRRES_GOAL_ANY_BIT, BRRES_PHASE_RIVAL },
    { "bit", BRRES_GOAL_BIT, BRRES_PHASE_RIVAL },
    { "id", BRRES_GOAL_NUMBER, BRRES_PHASE_RIVAL },
  };
  g_autofree char *word = g_key_file_get_string (section->file, section->name, key, error);
  if (!word)
    return FALSE;
  for (gsize i = 0; step->story && i < G_N_ELEMENTS (predictions); i++) {
    if (!g_str_equal (word, predictions[i].word) ||
        brres_story_get_phase (step->story, step->position) != predictions[i].phase)
      continue;
    step->goal = predictions[i].goal;
    step->question = brres_question_new (step->story, step->position);
    if (step->question) {
      step->target = step->question->answer;
      step->rival = g_strdup (step->question->asked->rival);
    } else {
      g_autoptr (BrresMoment) end = brres_story_get_moment (step->story, G_MAXUINT);
      step->target = end->node;
      step->solution = brres_name_to_text (end->group->nodes[end->node].name);
    }
    return TRUE;
  }
  return reject (key, word, error);
}

static gboolean read_goal (const Section *section, BrresLessonStep *step, GError **error) {
  static const struct {
    const char *key;
    BrresGoal goal;
    gboolean (*read) (const Section *section, const char *key, BrresLessonStep *step,
                      GError **error);
  } goals[] = {
    { "StepTo", BRRES_GOAL_STEP, read_destination },
    { "Race", BRRES_GOAL_RACE, read_example },
    { "Add", BRRES_GOAL_ADD, read_example },
    { "Select", BRRES_GOAL_SELECT, read_selection },
    { "Predict", BRRES_GOAL_SIDE, read_prediction }, /* which sets the goal itself */
    { "Choose", BRRES_GOAL_CHOICE, read_choices },
    { "Answer", BRRES_GOAL_NUMBER, read_answer },
    { "Mend", BRRES_GOAL_MEND, read_mend },
  };
  for (gsize i = 0; step->goal == BRRES_GOAL_CONTINUE && i < G_N_ELEMENTS (goals); i++) {
    if (!has (section, goals[i].key))
      continue;
    step->goal = goals[i].goal;
    if (!goals[i].read (section, goals[i].key, step, error))
      return FALSE;
  }
  if (!step->solution)
    step->solution = g_strdup_printf ("%u", step->target);
  return read_any_text (section, "Hint", &step->hint, error) &&
         read_any_text (section, "Reply", &step->reply, error);
}

/* The whole file */

static const BrresStage *get_last_stage (const BrresLesson *lesson) {
  return lesson->stages->len > 0 ? lesson->stages->pdata[lesson->stages->len - 1] : NULL;
}

static gboolean add_stage (BrresLesson *lesson, Section *section, BrresStage *stage) {
  if (!stage)
    return FALSE;
  g_ptr_array_add (lesson->stages, stage);
  section->group = stage->group;
  return TRUE;
}

/* A step that sets no stage goes on in that of the step before. */
static gboolean read_stage (Section *section, GBytes *sample, BrresLesson *lesson, GError **error) {
  g_auto (GStrv) names =
      g_key_file_get_string_list (section->file, section->name, "Names", NULL, NULL);
  g_autofree char *path = g_key_file_get_string (section->file, section->name, "Sample", NULL);
  if (names &&
      !add_stage (lesson, section, brres_stage_new_from_names ((const char *const *) names, error)))
    return FALSE;
  if (path && !add_stage (lesson, section, brres_stage_new_from_file (sample, path, error)))
    return FALSE;
  if (!section->group)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The first step needs Names or Sample"));
  if (!has (section, "Break"))
    return TRUE;
  guint entry = 0;
  guint id = 0;
  return read_entry (section, "Break", &entry, error) &&
         read_number (section, "WrongId", &id, error) &&
         add_stage (lesson, section,
                    brres_stage_new_with_id (get_last_stage (lesson), entry, id, error));
}

static gboolean read_steps (GKeyFile *file, GBytes *sample, BrresLesson *lesson, GError **error) {
  gsize n_sections;
  g_auto (GStrv) names = g_key_file_get_groups (file, &n_sections);
  lesson->steps = g_new0 (BrresLessonStep, n_sections);
  Section section = { .file = file };
  for (gsize i = 0; i < n_sections; i++) {
    if (g_str_equal (names[i], HEADER))
      continue;
    section.name = names[i];
    BrresLessonStep *step = &lesson->steps[lesson->n_steps++];
    if (!read_stage (&section, sample, lesson, error) ||
        !read_text (&section, "Text", &step->text, error) || !read_scene (&section, step, error) ||
        !read_goal (&section, step, error)) {
      g_prefix_error (error, "[%s] ", names[i]);
      return FALSE;
    }
    step->stage = get_last_stage (lesson);
  }
  return lesson->n_steps > 0 ||
         brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The lesson has no steps"));
}

static char *read_translated (GKeyFile *file, const char *key, GError **error) {
  g_autofree char *text = g_key_file_get_string (file, HEADER, key, error);
  return text ? g_strdup (_ (text)) : NULL;
}

static gboolean load (GKeyFile *file, GBytes *bytes, char **title, char **summary, GError **error) {
  if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, error))
    return FALSE;
  *title = read_translated (file, "Title", error);
  *summary = *title ? read_translated (file, "Summary", error) : NULL;
  return *summary != NULL;
}

gboolean brres_lesson_read_heading (GBytes *bytes, char **title, char **summary, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  return load (file, bytes, title, summary, error);
}

BrresLesson *brres_lesson_parse (GBytes *bytes, GBytes *sample, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (BrresLesson) lesson = g_new0 (BrresLesson, 1);
  lesson->stages = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_stage_free);
  if (!load (file, bytes, &lesson->title, &lesson->summary, error) ||
      !read_steps (file, sample, lesson, error))
    return NULL;
  return g_steal_pointer (&lesson);
}

static void clear_step (BrresLessonStep *step) {
  g_free (step->text);
  g_free (step->hint);
  g_clear_pointer (&step->story, brres_story_unref);
  g_clear_pointer (&step->question, brres_question_free);
  g_free (step->reply);
  g_free (step->key);
  g_free (step->rival);
  g_free (step->solution);
  for (guint i = 0; i < BRRES_MAX_CHOICES; i++) {
    g_free (step->choices[i]);
    g_free (step->choice_replies[i]);
  }
}

void brres_lesson_free (BrresLesson *lesson) {
  for (guint i = 0; i < lesson->n_steps; i++)
    clear_step (&lesson->steps[i]);
  g_free (lesson->steps);
  g_ptr_array_unref (lesson->stages);
  g_free (lesson->title);
  g_free (lesson->summary);
  g_free (lesson);
}
