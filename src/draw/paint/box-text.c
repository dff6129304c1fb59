/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each kind of box says:
 *
 *     LThumbN[a]         #34      LThumbN[a]  61 7·5      ▸ LThumbNa +103 !2
 *     id 61       01[1]00001
 *     char 7 · bit 5                                                          */

#include "draw/paint/writer.h"

#include "draw/layout/label.h"

#include <glib/gi18n.h>

enum {
  TEXT_SIZE = 96,
};

static const BrresColour *get_id_colour (const BrresFrame *frame, guint node,
                                         BrresTextState state) {
  const BrresNode *rebuilt = frame->layout->style.rebuilt;
  if (rebuilt && rebuilt[node].id != frame->nodes[node].id)
    return &frame->shades->error;
  return state.has_new_id ? &frame->shades->tested_text : &frame->shades->text;
}

static void write_node_name (BrresWriter *writer, guint node) {
  const BrresFrame *frame = writer->frame;
  if (frame->painter->veil == BRRES_VEIL_NONE)
    brres_write_tested_name (writer, &frame->nodes[node]);
  else
    brres_write_name (writer, node, &frame->shades->text);
}

static void write_bare_name (const BrresFrame *frame, guint node, BrresRect rect) {
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_LINE_PADDING);
  guint n_cells = brres_label_count_plain_cells (frame->nodes, node, BRRES_LABEL_MAX_CELLS);
  double spare = writer.end - writer.at.x - n_cells * writer.font.cell;
  writer.at.x += brres_frame_snap (frame, MAX (spare, 0) / 2);
  brres_write_name (&writer, node, &frame->shades->text);
}

/* Cards */

static BrresWriter start_card_line (const BrresFrame *frame, BrresRect card, guint line) {
  static const double middles[] = { 0.24, 0.55, 0.81 }; /* as shares of the card's height */
  BrresWriter writer = brres_writer_start (frame, card, BRRES_CARD_PADDING);
  writer.at.y = card.y + brres_frame_snap (frame, card.height * middles[line]);
  return writer;
}

static void write_card_name (const BrresFrame *frame, guint node, BrresRect card) {
  BrresWriter writer = start_card_line (frame, card, 0);
  char index[TEXT_SIZE];
  g_snprintf (index, sizeof index, " #%u", node);
  brres_write_at_end (&writer, index, false, &frame->shades->faint_text);
  writer.font =
      brres_font_mono (writer.font.fonts, BRRES_CARD_NAME_CELL * frame->scale, frame->grain);
  write_node_name (&writer, node);
  if (frame->nodes[node].length == 0) {
    writer.font = brres_frame_sans (frame);
    brres_write (&writer, _ ("   no name"), &frame->shades->faint_text);
  }
}

static void write_card_numbers (const BrresFrame *frame, guint node, BrresTextState state,
                                BrresRect card) {
  const BrresShades *shades = frame->shades;
  guint id = frame->nodes[node].id;
  char text[TEXT_SIZE];
  BrresWriter upper = start_card_line (frame, card, 1);
  BrresWriter lower = start_card_line (frame, card, 2);
  BrresWriter bits = upper;
  upper.font = lower.font = brres_frame_sans (frame);

  g_snprintf (text, sizeof text, _ ("id %u"), id);
  brres_write_bold (&upper, text, get_id_colour (frame, node, state));
  g_snprintf (text, sizeof text, _ ("char %u · bit %u"), brres_id_char (id), brres_id_bit (id));
  brres_write (&lower, text, &shades->faint_text);
  if (state.bits == BRRES_BITS_NONE ||
      (state.bits == BRRES_BITS_OWN && frame->painter->veil != BRRES_VEIL_NONE))
    return;
  bits.at.x = bits.end - brres_writer_measure_bits (&bits);
  brres_write_bits (&bits, state.character,
                    state.bits == BRRES_BITS_OF_KEY_UNLIT ? -1 : (int) brres_id_bit (id));
  if (state.bits != BRRES_BITS_OWN)
    brres_write_at_end (&lower, _ ("of key"), true, &shades->accent_text);
}

static void write_card (const BrresFrame *frame, guint node, BrresTextState state, BrresRect card) {
  write_card_name (frame, node, card);
  BrresDifference difference =
      brres_difference_describe (frame->layout->folds, frame->layout->style, node);
  if (!*difference.stored) {
    write_card_numbers (frame, node, state, card);
    return;
  }
  BrresWriter upper = start_card_line (frame, card, 1);
  BrresWriter lower = start_card_line (frame, card, 2);
  if (frame->layout->style.rebuilt[node].id == frame->nodes[node].id) {
    char id[TEXT_SIZE];
    g_snprintf (id, sizeof id, _ ("id %u"), frame->nodes[node].id);
    brres_write_at_end (&upper, id, false, &frame->shades->faint_text);
  }
  brres_write_bold (&upper, difference.stored, &frame->shades->error);
  brres_write_bold (&lower, difference.rebuilt, &frame->shades->accent_text);
}

/* One line */

static void write_difference (BrresWriter *writer, guint node) {
  const BrresLayout *layout = writer->frame->layout;
  BrresDifference difference = brres_difference_describe (layout->folds, layout->style, node);
  if (!*difference.rebuilt)
    return;
  brres_write_at_end (writer, difference.rebuilt, true, &writer->frame->shades->accent_text);
  writer->end -= writer->font.cell;
}

static void write_line (const BrresFrame *frame, guint node, BrresTextState state, BrresRect rect) {
  BrresWriter writer = brres_writer_start (
      frame, rect, frame->layout->column ? BRRES_CHIP_PADDING : BRRES_LINE_PADDING);
  guint id = frame->nodes[node].id;
  char text[TEXT_SIZE];
  write_difference (&writer, node);
  g_snprintf (text, sizeof text, "%u·%u", brres_id_char (id), brres_id_bit (id));
  brres_write_at_end (&writer, text, false, &frame->shades->faint_text);
  writer.end -= brres_frame_snap (frame, BRRES_NUMBER_GAP * frame->scale);
  g_snprintf (text, sizeof text, "%u", id);
  brres_write_at_end (&writer, text, true, get_id_colour (frame, node, state));
  writer.end -= writer.font.cell;
  write_node_name (&writer, node);
}

static void write_root (const BrresFrame *frame, BrresRect rect) {
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_CHIP_PADDING);
  write_difference (&writer, 0);
  BrresFont font = brres_frame_sans (frame);
  brres_frame_write (frame, &font, _ ("root"),
                     (BrresPoint){ (writer.at.x + writer.end) / 2, writer.at.y },
                     BRRES_ALIGN_CENTRE, &frame->shades->text);
}

static void write_chip (const BrresFrame *frame, const BrresBox *chip, BrresRect rect) {
  const BrresShades *shades = frame->shades;
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_CHIP_PADDING);
  char text[TEXT_SIZE];
  if (chip->n_lost > 0) {
    g_snprintf (text, sizeof text, " !%u", chip->n_lost);
    brres_write_at_end (&writer, text, true, &shades->error);
  }
  g_snprintf (text, sizeof text, " +%u", chip->count - 1U);
  brres_write_at_end (&writer, text, true, &shades->faint_text);
  brres_write (&writer, "▸ ", &shades->faint_text);
  brres_write_name (&writer, chip->node, &shades->faint_text);
}

/* Only in a column */

static void write_branch (const BrresFrame *frame, const BrresBox *chip, BrresRect rect) {
  const BrresColour *colour = &frame->shades->faint_text;
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_CHIP_PADDING);
  char text[TEXT_SIZE];
  g_snprintf (text, sizeof text, ngettext ("▸ %u name", "▸ %u names", chip->count), chip->count);
  brres_write (&writer, text, colour);
  if (writer.end - writer.at.x < 9 * writer.font.cell)
    return;
  brres_write (&writer, ": ", colour);
  writer.end -= writer.font.cell;
  brres_write_name (&writer, chip->node, colour);
  brres_write (&writer, "…", colour);
}

static void write_link (const BrresFrame *frame, const BrresBox *link, BrresRect rect) {
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_CHIP_PADDING);
  bool is_faulty = brres_frame_link_is_faulty (frame, link->node, link->side);
  brres_write_link (&writer, link->node, link->side,
                    is_faulty ? &frame->shades->error : &frame->shades->faint_text);
}

void brres_paint_box_text (const BrresFrame *frame, const BrresBox *box, BrresTextState state,
                           BrresRect rect) {
  if (box->kind == BRRES_BOX_ROOT)
    write_root (frame, rect);
  else if (box->kind == BRRES_BOX_LINK)
    write_link (frame, box, rect);
  else if (box->kind == BRRES_BOX_CHIP && frame->layout->column)
    write_branch (frame, box, rect);
  else if (box->kind == BRRES_BOX_CHIP)
    write_chip (frame, box, rect);
  else if (frame->painter->veil == BRRES_VEIL_TESTS)
    write_bare_name (frame, box->node, rect);
  else if (frame->layout->style.form == BRRES_FORM_CARD)
    write_card (frame, box->node, state, rect);
  else
    write_line (frame, box->node, state, rect);
}
