/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/lessons/question.h"

#include "base/name.h"
#include "model/teach/phrases.h"

#include <glib/gi18n.h>

static gboolean read_word (const char *text, guint *number) {
  /* Translators: the numbers from 0 up, in lower case, as a learner may type them. */
  g_auto (GStrv) words = g_strsplit (
      _ ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
         "fifteen sixteen seventeen eighteen nineteen twenty"),
      " ", -1);
  for (*number = 0; words[*number]; ++*number)
    if (g_str_equal (text, words[*number]))
      return TRUE;
  return FALSE;
}

/* "character 9" is as good an answer as "9". */
static const char *skip_label (const char *text) {
  /* Translators: what a learner may type before a number, in lower case, longer words first. */
  g_auto (GStrv) labels = g_strsplit (_ ("character char bit id entry #"), " ", -1);
  for (char **label = labels; *label; label++)
    if (g_str_has_prefix (text, *label))
      text += strlen (*label) + strspn (text + strlen (*label), " ");
  return text;
}

gboolean brres_answer_read (const char *answer, guint *number) {
  g_autofree char *lower = g_ascii_strdown (answer, -1);
  const char *text = skip_label (g_strstrip (lower));
  gboolean is_hex = g_str_has_prefix (text, "0x");
  guint64 value;
  if (!g_ascii_string_to_unsigned (is_hex ? text + 2 : text, is_hex ? 16 : 10, 0, G_MAXUINT, &value,
                                   NULL))
    return read_word (text, number);
  *number = (guint) value;
  return TRUE;
}

char *brres_answer_ask_again (const char *answer, gboolean wants_side) {
  g_autofree char *text = g_strstrip (g_utf8_make_valid (answer, -1));
  if (wants_side)
    return g_strdup (_ ("A bit is 0 or 1. Press 0 to go left, or 1 to go right."));
  if (!*text)
    return g_strdup (_ ("Type a number first."));
  if (g_utf8_strlen (text, -1) == 1 && g_unichar_isalpha (g_utf8_get_char (text)))
    return g_strdup_printf (_ ("“%s” is a letter, and the answer is a number. Characters and bits "
                               "both go by their numbers, from 0."),
                            text);
  return g_strdup (_ ("That is not a whole number. Type only the result, in digits."));
}

BrresVerdict brres_answer_judge (const char *answer, guint expected) {
  guint number;
  if (!brres_answer_read (answer, &number))
    return BRRES_VERDICT_NONE;
  return number == expected ? BRRES_VERDICT_RIGHT : BRRES_VERDICT_WRONG;
}

static void replace_conclusion (BrresMoment *moment, char *conclusion) {
  g_free (moment->conclusion);
  moment->conclusion = conclusion;
}

static void hide_turn (BrresMoment *moment) {
  BrresTrace *trace = moment->trace;
  trace->hides_turn = true;
  brres_tree_rule_out (moment->group->nodes, moment->group->n_nodes, trace->steps,
                       trace->position - 1, moment->ruled_out);
  moment->tested_id = -1;
  moment->line = -1;
}

static void ask_for_side (BrresQuestion *question) {
  BrresMoment *asked = question->asked;
  guint id = asked->tested_id;
  question->answer = asked->trace->steps[asked->trace->position - 1].value;
  hide_turn (asked);

  g_autofree char *key = brres_name_to_text (asked->key);
  g_autofree char *node = brres_group_name_node (asked->group, asked->node);
  question->prompt =
      g_strdup_printf (_ ("%s tests character %u, bit %u. Which way does “%s” go there?"), node,
                       brres_id_char (id), brres_id_bit (id), key);
  gsize length = strlen (asked->key);
  if (brres_id_char (id) >= length) {
    replace_conclusion (
        asked,
        g_strdup_printf (ngettext ("“%s” has %zu character, numbered 0.",
                                   "“%s” has %zu characters, numbered from 0.", (gulong) length),
                         key, length));
    question->explanation = g_strdup_printf (
        _ ("“%s” has no character %u, so that reads as 00000000, and 0 goes left."), key,
        brres_id_char (id));
    return;
  }
  g_autofree char *character = brres_phrase_character (asked->key, id);
  g_autofree char *bits = brres_phrase_bits (asked->key, id);
  g_autofree char *marked = brres_phrase_marked_bits (asked->key, id);
  replace_conclusion (asked,
                      g_strdup_printf (_ ("In “%s” that is %s: %s, from bit 7 down to bit 0."), key,
                                       character, bits));
  question->explanation = g_strdup_printf (
      question->answer ? _ ("%s is %s. Counted from 0 at the right, bit %u is 1, and 1 goes right.")
                       : _ ("%s is %s. Counted from 0 at the right, bit %u is 0, and 0 goes left."),
      character, marked, brres_id_bit (id));
}

static void ask_for_id (BrresQuestion *question) {
  BrresMoment *asked = question->asked;
  guint id = question->answer = question->revealed->tested_id;
  g_autofree char *key = brres_name_to_text (asked->key);
  g_autofree char *rival = brres_group_name_node (asked->group, asked->node);
  g_autofree char *marked = brres_phrase_pair (asked->key, asked->rival, id, TRUE);
  g_autofree char *sum = brres_phrase_sum (id);
  question->prompt = g_strdup_printf (_ ("What ID will “%s” get? Its rival is %s."), key, rival);
  question->explanation = g_strdup_printf (
      _ ("From the right, the names first differ at character %u, where %s. The highest bit that "
         "differs is bit %u, so the ID is %s."),
      brres_id_char (id), marked, brres_id_bit (id), sum);
}

BrresQuestion *brres_question_new (const BrresStory *story, guint position) {
  BrresPhase phase = brres_story_get_phase (story, position);
  if (phase != BRRES_PHASE_TEST && phase != BRRES_PHASE_RIVAL)
    return NULL;
  BrresQuestion *question = g_new0 (BrresQuestion, 1);
  question->asked = brres_story_get_moment (story, position);
  if (phase == BRRES_PHASE_TEST) {
    question->revealed = brres_story_get_moment (story, position);
    ask_for_side (question);
  } else {
    question->revealed =
        brres_story_get_moment (story, brres_story_find_phase (story, BRRES_PHASE_ID));
    ask_for_id (question);
  }
  return question;
}

void brres_question_free (BrresQuestion *question) {
  brres_moment_free (question->asked);
  brres_moment_free (question->revealed);
  g_free (question->prompt);
  g_free (question->explanation);
  g_free (question);
}
