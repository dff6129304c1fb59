/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/label.h"

#include "base/name.h"

enum {
  MAX_UTF8_SIZE = 4,
};

static const BrresLetter ellipsis = { "…", 1 };
static const BrresLetter edge_space = { "␣", 1 };
static const BrresLetter past_end = { "\\0", 2 };

static bool is_past_end (const BrresNode *node) {
  return brres_id_char (node->id) >= node->length;
}

/* A label has one more position than its name if it ends in the letter `past_end`. */
static guint get_end (const BrresNode *node) {
  return node->length + is_past_end (node);
}

static guint read_unusual_letter (const BrresNode *node, guint at, BrresLetter *letter) {
  if (at == node->length || (node->name[at] == ' ' && (at == 0 || at == node->length - 1))) {
    *letter = at == node->length ? past_end : edge_space;
    return 1;
  }
  g_autoptr (GString) text = g_string_new (NULL);
  gsize size = brres_name_append_char (text, node->name + at, node->length - at);
  g_strlcpy (letter->text, text->str, sizeof letter->text);
  letter->n_cells = size == 1 ? (guint8) text->len : 1;
  if (size > 1 && g_unichar_iswide (g_utf8_get_char (text->str)))
    letter->n_cells = 2;
  return (guint) size;
}

/* Returns how many bytes the letter stands for. */
static inline guint read_letter (const BrresNode *node, guint at, BrresLetter *letter) {
  if (at == node->length || !g_ascii_isgraph (node->name[at]) || node->name[at] == '\\')
    return read_unusual_letter (node, at, letter);
  *letter = (BrresLetter){ { node->name[at] }, 1 };
  return 1;
}

/* Reads the letter that holds the byte `at`, and returns where it starts. */
static guint read_letter_around (const BrresNode *node, guint at, BrresLetter *letter) {
  guint start = at;
  while (at < node->length && start > 0 && at - start + 1 < MAX_UTF8_SIZE &&
         (node->name[start] & 0xC0) == 0x80)
    start--;
  if (start + read_letter (node, start, letter) > at)
    return start;
  read_letter (node, at, letter);
  return at;
}

guint brres_label_count_cells (const BrresNode *node, guint limit) {
  guint n_cells = 0;
  for (guint at = 0, end = get_end (node); at < end && n_cells < limit;) {
    BrresLetter letter;
    at += read_letter (node, at, &letter);
    n_cells += letter.n_cells;
  }
  return MIN (n_cells, limit);
}

/* The bytes of a name that are shown. */
typedef struct {
  const BrresNode *node;
  guint start, end;
  guint n_cells;
} Window;

/* Widens the window by a letter, if there is one and it fits along with any ellipses. */
static bool widen (Window *window, bool leftward, guint max_cells) {
  if (leftward ? window->start == 0 : window->end == get_end (window->node))
    return false;
  Window wider = *window;
  BrresLetter letter;
  if (leftward)
    wider.start = read_letter_around (wider.node, wider.start - 1, &letter);
  else
    wider.end += read_letter (wider.node, wider.end, &letter);
  wider.n_cells += letter.n_cells;
  if (wider.n_cells + (wider.start > 0) + (wider.end < get_end (wider.node)) > max_cells)
    return false;
  *window = wider;
  return true;
}

static Window choose_window (const BrresNode *node, guint tested, guint max_cells) {
  if (brres_label_count_cells (node, max_cells + 1) <= max_cells)
    return (Window){ .node = node, .end = get_end (node) };
  BrresLetter letter;
  Window window = { node, tested, tested + read_letter (node, tested, &letter), 0 };
  window.n_cells = letter.n_cells;
  for (bool grew = true; grew;) {
    grew = widen (&window, true, max_cells);
    grew |= widen (&window, false, max_cells);
  }
  return window;
}

static void append (BrresLabel *label, BrresLetter letter) {
  label->letters[label->n_letters++] = letter;
  label->n_cells += letter.n_cells;
}

void brres_label_fit (BrresLabel *label, const BrresNode *node, guint max_cells) {
  BrresLetter letter;
  guint tested = read_letter_around (node, MIN (brres_id_char (node->id), node->length), &letter);
  Window window = choose_window (node, tested, MIN (max_cells, BRRES_LABEL_MAX_CELLS));

  *label = (BrresLabel){ .is_past_end = is_past_end (node) };
  if (window.start > 0)
    append (label, ellipsis);
  for (guint at = window.start; at < window.end;) {
    if (at == tested)
      label->tested = label->n_letters;
    at += read_letter (node, at, &letter);
    append (label, letter);
  }
  if (window.end < get_end (node))
    append (label, ellipsis);
}

typedef char NumberText[sizeof "#65535"];

/* The entry as if it tested its last character. Its name may point into `number`. */
static BrresNode make_plain (const BrresNode *nodes, guint entry, NumberText number) {
  BrresNode plain = nodes[entry];
  if (plain.length == 0) {
    plain.name = number;
    plain.length = g_snprintf (number, sizeof (NumberText), "#%u", entry);
  }
  plain.id = (guint16) (8 * (MIN (plain.length, BRRES_MAX_NAME_LENGTH) - 1));
  return plain;
}

guint brres_label_count_plain_cells (const BrresNode *nodes, guint entry, guint limit) {
  NumberText number;
  BrresNode plain = make_plain (nodes, entry, number);
  return brres_label_count_cells (&plain, limit);
}

void brres_label_fit_plain (BrresLabel *label, const BrresNode *nodes, guint entry,
                            guint max_cells) {
  NumberText number;
  BrresNode plain = make_plain (nodes, entry, number);
  brres_label_fit (label, &plain, max_cells);
}
