/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a node says, at each level of detail:
 *
 *     LThumbN[a]        #34        LThumbN[a]        LThumbN[a]
 *     id 61      01[1]00001        id 61  #34
 *     char 7 · bit 5                                                  */

#include "draw/layout/label.h"
#include "draw/paint/frame.h"

#include <glib/gi18n.h>

enum {
  TEXT_SIZE = 96,
};

/* The middle of each line, as a share of the box's height. */
static const struct {
  double name, id, position;
} lines[] = {
  [BRRES_DETAIL_NAME] = { .name = 0.5 },
  [BRRES_DETAIL_BRIEF] = { .name = 0.31, .id = 0.73 },
  [BRRES_DETAIL_FULL] = { .name = 0.26, .id = 0.57, .position = 0.82 },
};

static BrresPoint get_line_start (BrresRect inside, double line) {
  return (BrresPoint){ inside.x, inside.y + inside.height * line };
}

static BrresPoint get_line_end (BrresRect inside, double line) {
  return (BrresPoint){ brres_rect_right (inside), inside.y + inside.height * line };
}

/* The patch behind `width` pixels of text. */
static BrresRect get_patch (const BrresFont *font, BrresPoint at, double width) {
  return (BrresRect){ at.x, at.y - font->size * 0.6, width, font->size * 1.25 };
}

/* Writes the letters from `first` up to `end`, and moves `at` past them. ASCII goes in runs; any
 * other letter goes alone, which keeps it in its cells and in the order of the bytes. */
static void write_letters (const BrresFrame *frame, const BrresFont *font, const BrresLabel *label,
                           guint first, guint end, BrresPoint *at, const BrresColour *colour) {
  while (first < end) {
    char run[BRRES_LABEL_MAX_CELLS * sizeof label->letters[0].text];
    char *run_end = run;
    guint n_cells = 0;
    do {
      run_end = g_stpcpy (run_end, label->letters[first].text);
      n_cells += label->letters[first++].n_cells;
    } while (first < end && (guchar) (run[0] | label->letters[first].text[0]) < 0x80);
    brres_frame_write (frame, font, run, *at, BRRES_ALIGN_START, colour);
    at->x += n_cells * font->cell;
  }
}

static void write_label (const BrresFrame *frame, const BrresFont *font, const BrresLabel *label,
                         BrresPoint at) {
  const BrresShades *shades = frame->shades;
  BrresFont bold = brres_font_bold (*font);
  guint tested = label->tested;
  write_letters (frame, font, label, 0, tested, &at, &shades->text);

  BrresRect patch = get_patch (font, at, label->letters[tested].n_cells * font->cell);
  if (label->is_past_end) {
    at.x += 2;
    brres_frame_outline (frame, (BrresRect){ patch.x + 1, patch.y, patch.width + 3, patch.height },
                         0,
                         (BrresPen){ &shades->tested, brres_frame_line_width (frame, 1), false });
  } else {
    brres_frame_fill (frame, patch, 0, &shades->tested_wash);
  }
  write_letters (frame, &bold, label, tested, tested + 1, &at, &shades->tested_text);
  write_letters (frame, font, label, tested + 1, label->n_letters, &at, &shades->text);
}

static void paint_name (const BrresFrame *frame, const BrresNode *node, BrresRect inside) {
  const BrresLayout *layout = frame->layout;
  double room = inside.width;
  double cell = BRRES_NAME_CELL;
  if (frame->detail == BRRES_DETAIL_FULL)
    room = layout->name_cells * cell * frame->zoom;
  else /* the name takes over the room of the entry index */
    cell = (layout->node_width - 2 * BRRES_NODE_PADDING) / layout->name_cells;
  BrresFont font = brres_frame_mono (frame, cell);

  BrresLabel label;
  brres_label_fit (&label, node, (guint) ((room + 1) / font.cell));
  BrresPoint at = get_line_start (inside, lines[frame->detail].name);
  if (frame->detail == BRRES_DETAIL_NAME)
    at.x += (room - label.n_cells * font.cell) / 2;
  at.x = brres_frame_snap (frame, at.x);
  write_label (frame, &font, &label, at);

  if (node->length == 0 && frame->detail >= BRRES_DETAIL_BRIEF) {
    BrresFont note_font = brres_frame_sans (frame, 11);
    at.x += (label.n_cells + 1.5) * font.cell;
    brres_frame_write (frame, &note_font, _ ("no name"), at, BRRES_ALIGN_START,
                       &frame->shades->faint_text);
  }
}

static void paint_numbers (const BrresFrame *frame, guint node, BrresRect inside) {
  const BrresShades *shades = frame->shades;
  bool is_full = frame->detail == BRRES_DETAIL_FULL;
  char text[TEXT_SIZE];

  BrresFont id_font = brres_font_bold (brres_frame_sans (frame, is_full ? 11.3 : 13));
  bool is_changed = brres_frame_marks (frame, node) & BRRES_MARK_ID_CHANGED;
  g_snprintf (text, sizeof text, _ ("id %u"), frame->layout->nodes[node].id);
  brres_frame_write (frame, &id_font, text, get_line_start (inside, lines[frame->detail].id),
                     BRRES_ALIGN_START, is_changed ? &shades->tested_text : &shades->text);
  double room = inside.width - brres_text_measure (&id_font, text);

  /* Tags name their targets by index, so it stays for as long as it fits. */
  BrresFont index_font = brres_frame_mono (frame, BRRES_DIGIT_CELL + 0.3);
  g_snprintf (text, sizeof text, "#%u", node);
  double line = is_full ? lines[frame->detail].name : lines[frame->detail].id;
  if (is_full || brres_text_measure (&index_font, text) + 2 < room)
    brres_frame_write (frame, &index_font, text, get_line_end (inside, line), BRRES_ALIGN_END,
                       &shades->faint_text);
}

static void paint_position (const BrresFrame *frame, const BrresNode *node, BrresRect inside) {
  BrresFont font = brres_frame_sans (frame, 10);
  char text[TEXT_SIZE];
  g_snprintf (text, sizeof text, _ ("char %u · bit %u"), brres_id_char (node->id),
              brres_id_bit (node->id));
  brres_frame_write (frame, &font, text, get_line_start (inside, lines[BRRES_DETAIL_FULL].position),
                     BRRES_ALIGN_START, &frame->shades->faint_text);
}

static void paint_bits (const BrresFrame *frame, const BrresNode *node, BrresRect inside) {
  BrresFont font = brres_frame_mono (frame, 6.5);
  double digit_width = font.cell;
  double padding = brres_frame_snap (frame, frame->zoom);
  font.cell += 2 * padding;

  guint character = brres_name_char (node->name, node->length, node->id);
  char bits[] = "00000000";
  for (guint bit = 0; bit < 8; bit++)
    bits[7 - bit] = character >> bit & 1 ? '1' : '0';
  guint column = 7 - brres_id_bit (node->id);
  const char lit[] = { bits[column], '\0' };
  bits[column] = ' ';

  BrresPoint at = get_line_end (inside, lines[BRRES_DETAIL_FULL].id);
  at.x = brres_frame_snap (frame, at.x - 7 * font.cell - digit_width);
  brres_frame_write (frame, &font, bits, at, BRRES_ALIGN_START, &frame->shades->faint_text);
  at.x += column * font.cell;
  brres_frame_fill (frame, brres_rect_grow (get_patch (&font, at, digit_width), padding, 0), 0,
                    &frame->shades->tested);
  font = brres_font_bold (font);
  brres_frame_write (frame, &font, lit, at, BRRES_ALIGN_START, &frame->shades->background);
}

void brres_paint_node_text (const BrresFrame *frame, guint node, BrresRect box) {
  const BrresNode *entry = &frame->layout->nodes[node];
  BrresRect inside = brres_rect_grow (box, -BRRES_NODE_PADDING * frame->zoom, 0);
  paint_name (frame, entry, inside);
  if (frame->detail >= BRRES_DETAIL_BRIEF)
    paint_numbers (frame, node, inside);
  if (frame->detail == BRRES_DETAIL_FULL) {
    paint_position (frame, entry, inside);
    paint_bits (frame, entry, inside);
  }
}
