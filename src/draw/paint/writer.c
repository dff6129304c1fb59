/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/writer.h"

#include "draw/layout/label.h"

#include <ctype.h>
#include <math.h>

BrresWriter brres_writer_start (const BrresFrame *frame, BrresRect rect, double padding) {
  padding = brres_frame_snap (frame, padding * frame->scale);
  return (BrresWriter){ frame,
                        brres_frame_mono (frame),
                        { rect.x + padding, brres_rect_centre (rect).y },
                        brres_rect_right (rect) - padding };
}

static void write_in (BrresWriter *writer, const BrresFont *font, const char *text,
                      const BrresColour *colour) {
  brres_frame_write (writer->frame, font, text, writer->at, BRRES_ALIGN_START, colour);
  writer->at.x += brres_text_measure (font, text);
}

void brres_write (BrresWriter *writer, const char *text, const BrresColour *colour) {
  write_in (writer, &writer->font, text, colour);
}

void brres_write_bold (BrresWriter *writer, const char *text, const BrresColour *colour) {
  BrresFont bold = brres_font_bold (writer->font);
  write_in (writer, &bold, text, colour);
}

void brres_write_at_end (BrresWriter *writer, const char *text, bool is_bold,
                         const BrresColour *colour) {
  BrresFont font = is_bold ? brres_font_bold (writer->font) : writer->font;
  writer->end -= brres_text_measure (&font, text);
  brres_frame_write (writer->frame, &font, text, (BrresPoint){ writer->end, writer->at.y },
                     BRRES_ALIGN_START, colour);
}

/* Names */

/* Half a cell is allowed for what rounding to pixels takes off a box. */
static guint count_free_cells (const BrresWriter *writer) {
  return (guint) CLAMP ((writer->end - writer->at.x) / writer->font.cell + 0.5, 0,
                        BRRES_LABEL_MAX_CELLS);
}

/* Writes the letters from `first` up to `end`. ASCII goes in runs. Any other letter goes alone,
 * which keeps it in its cells and in the order of the bytes. */
static void write_letters (BrresWriter *writer, const BrresFont *font, const BrresLabel *label,
                           guint first, guint end, const BrresColour *colour) {
  while (first < end) {
    char run[BRRES_LABEL_MAX_CELLS * sizeof label->letters[0].text];
    char *run_end = run;
    guint n_cells = 0;
    do {
      run_end = g_stpcpy (run_end, label->letters[first].text);
      n_cells += label->letters[first++].n_cells;
    } while (first < end && isascii (run[0]) && isascii (label->letters[first].text[0]));
    brres_frame_write (writer->frame, font, run, writer->at, BRRES_ALIGN_START, colour);
    writer->at.x += n_cells * font->cell;
  }
}

/* The patch behind the next `width` pixels of text. */
static BrresRect get_patch (const BrresWriter *writer, double width) {
  double height = 2 * floor (writer->font.size * 0.55);
  return (BrresRect){ writer->at.x, writer->at.y - height / 2, width, height };
}

void brres_write_tested_name (BrresWriter *writer, const BrresNode *node) {
  const BrresFrame *frame = writer->frame;
  const BrresShades *shades = frame->shades;
  BrresLabel label;
  brres_label_fit (&label, node, count_free_cells (writer));
  write_letters (writer, &writer->font, &label, 0, label.tested, &shades->text);

  BrresRect patch = get_patch (writer, label.letters[label.tested].n_cells * writer->font.cell);
  if (label.is_past_end) {
    writer->at.x += 2;
    brres_frame_outline (frame, (BrresRect){ patch.x + 1, patch.y, patch.width + 3, patch.height },
                         0,
                         (BrresPen){ &shades->tested, brres_frame_line_width (frame, 1), false });
  } else {
    brres_frame_fill (frame, patch, 0, &shades->tested_wash);
  }
  BrresFont bold = brres_font_bold (writer->font);
  write_letters (writer, &bold, &label, label.tested, label.tested + 1, &shades->tested_text);
  write_letters (writer, &writer->font, &label, label.tested + 1, label.n_letters, &shades->text);
}

void brres_write_name (BrresWriter *writer, guint entry, const BrresColour *colour) {
  BrresLabel label;
  brres_label_fit_plain (&label, writer->frame->nodes, entry, count_free_cells (writer));
  write_letters (writer, &writer->font, &label, 0, label.n_letters, colour);
}

bool brres_frame_link_is_numbered (const BrresFrame *frame, guint node, guint side) {
  guint target = brres_node_link (&frame->nodes[node], side);
  if (target >= frame->layout->folds->n_nodes)
    return true;
  return target != 0 && target != node && frame->nodes[node].length > 0 &&
         strcmp (frame->nodes[target].name, frame->nodes[node].name) == 0;
}

void brres_write_link (BrresWriter *writer, guint node, guint side, const BrresColour *colour) {
  const BrresFolds *folds = writer->frame->layout->folds;
  guint target = brres_node_link (&folds->nodes[node], side);
  brres_write (writer, brres_link_get_words (folds, node, side), colour);
  if (brres_frame_link_is_numbered (writer->frame, node, side)) {
    char number[sizeof "#65535"];
    g_snprintf (number, sizeof number, target < folds->n_nodes ? "#%u" : "%u", target);
    brres_write (writer, number, colour);
  } else if (target != 0) {
    brres_write_name (writer, target, colour);
  }
}

/* Bits */

static double get_bit_padding (const BrresWriter *writer) {
  return floor (writer->frame->scale);
}

double brres_writer_measure_bits (const BrresWriter *writer) {
  return 8 * (writer->font.cell + 2 * get_bit_padding (writer));
}

void brres_write_bits (BrresWriter *writer, guint character, int lit_bit) {
  const BrresFrame *frame = writer->frame;
  double padding = get_bit_padding (writer);
  BrresFont font = writer->font;
  font.cell += 2 * padding;
  char digits[] = "00000000";
  for (int bit = 0; bit < 8; bit++)
    digits[7 - bit] = character >> bit & 1 ? '1' : '0';

  if (lit_bit >= 0) {
    const char lit[] = { digits[7 - lit_bit], '\0' };
    digits[7 - lit_bit] = ' ';
    BrresRect patch = brres_rect_grow (get_patch (writer, font.cell), 0, padding);
    patch.x += (7 - lit_bit) * font.cell;
    brres_frame_fill (frame, patch, 0, &frame->shades->tested);
    BrresFont bold = brres_font_bold (font);
    brres_frame_write (frame, &bold, lit, (BrresPoint){ patch.x + padding, writer->at.y },
                       BRRES_ALIGN_START, &frame->shades->background);
  }
  writer->at.x += padding;
  write_in (writer, &font, digits, &frame->shades->faint_text);
}
