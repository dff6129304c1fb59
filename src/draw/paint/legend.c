/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The strip across the top of the view. It spells out the links of the node under the pointer or
 * the cursor, for which one line has no room. Otherwise it says how to read the picture. */

#include "draw/paint/writer.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 8,
  GAP = 20,
};

static void write_heading (const BrresFrame *frame, const BrresFrame *strip, const char *text,
                           double x, double align) {
  BrresFont font = brres_frame_sans (strip);
  BrresPoint at = { brres_frame_place_point (frame, (BrresPoint){ x, 0 }).x,
                    BRRES_LEGEND_HEIGHT / 2.0 };
  brres_frame_write (strip, &font, text, at, align, &frame->shades->faint_text);
}

static void write_headings (const BrresFrame *frame, const BrresFrame *strip) {
  const BrresColumn *column = frame->layout->column;
  if (column->has_branches)
    write_heading (frame, strip, _ ("branch not taken"), column->branch_x, BRRES_ALIGN_START);
  write_heading (frame, strip, _ ("node, ID, char·bit"), column->node_x, BRRES_ALIGN_START);
  write_heading (frame, strip,
                 column->key_cells ? _ ("the key, and its tested bit") : _ ("key’s bit"),
                 column->key_x, BRRES_ALIGN_START);
  write_heading (frame, strip, _ ("names left"), column->right, BRRES_ALIGN_END);
}

/* Leaves a text out if it would not fit whole. */
static void write_if_room (BrresWriter *writer, const char *text, const BrresColour *colour) {
  if (writer->at.x + brres_text_measure (&writer->font, text) > writer->end)
    return;
  brres_write (writer, text, colour);
  writer->at.x += GAP;
}

static void write_node (BrresWriter *writer, guint node) {
  const BrresFrame *frame = writer->frame;
  const BrresShades *shades = frame->shades;
  double end = writer->end;
  writer->end = MIN (end, writer->at.x + (end - writer->at.x) / 3);
  brres_write_name (writer, node, &shades->text);
  writer->end = end;
  g_autofree char *index = g_strdup_printf (" #%u", node);
  brres_write (writer, index, &shades->faint_text);
  for (guint side = 0; side < 2; side++) {
    writer->at.x += GAP;
    bool is_faulty = brres_frame_link_is_faulty (frame, node, side);
    brres_write_link (writer, node, side, is_faulty ? &shades->error : &shades->text);
    guint target = brres_node_link (&frame->nodes[node], side);
    g_autofree char *stored = g_strdup_printf (" #%u", target);
    if (!brres_frame_link_is_numbered (frame, node, side))
      brres_write (writer, stored, &shades->faint_text);
  }
  writer->at.x += GAP;
  writer->font = brres_frame_sans (frame);
  if (brres_frame_marks (frame, node) & BRRES_MARK_LOST)
    write_if_room (writer, _ ("Its look-up misses it."), &shades->error);
  if (brres_frame_marks (frame, node) & BRRES_MARK_RULED_OUT)
    write_if_room (writer, _ ("× The tests so far rule this name out."), &shades->faint_text);
  if (brres_frame_marks (frame, node) & BRRES_MARK_NEW)
    write_if_room (writer, _ ("+ The last edit added it."), &shades->faint_text);
  else if (brres_frame_marks (frame, node) & BRRES_MARK_ID_CHANGED)
    write_if_room (writer, _ ("≠ The last edit changed its ID."), &shades->faint_text);
}

static void write_chip (BrresWriter *writer, const BrresBox *chip) {
  const BrresShades *shades = writer->frame->shades;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u entry is folded here.", "%u entries are folded here.", chip->count),
      chip->count);
  g_autofree char *lost = g_strdup_printf (_ ("Look-ups miss %u of them."), chip->n_lost);
  write_if_room (writer, count, &shades->text);
  if (chip->n_lost > 0)
    write_if_room (writer, lost, &shades->error);
  write_if_room (writer, _ ("Click, or press ], to unfold."), &shades->faint_text);
}

static void write_help (BrresWriter *writer) {
  const BrresFrame *frame = writer->frame;
  const BrresLayout *layout = frame->layout;
  const BrresColour *colour = &frame->shades->faint_text;
  if (layout->n_folded > 0) {
    guint n_entries = layout->folds->n_nodes - 1;
    g_autofree char *count = g_strdup_printf (_ ("%u of %u drawn, the rest in ▸ chips"),
                                              n_entries - layout->n_folded, n_entries);
    if (writer->at.x + 2 * brres_text_measure (&writer->font, count) < writer->end)
      brres_write_at_end (writer, count, false, colour);
    writer->end -= GAP;
  }
  /* In a lesson, a ✗ would seem to judge the learner's answer. */
  if (frame->has_verdict && frame->painter->veil == BRRES_VEIL_NONE) {
    g_autofree char *verdict = brres_frame_describe_verdict (frame);
    brres_write_bold (writer, verdict,
                      brres_frame_has_missed (frame) ? &frame->shades->error
                                                     : &frame->shades->accent_text);
    writer->at.x += GAP;
  }
  if (layout->style.rebuilt)
    write_if_room (writer, _ ("✓ shows what a rebuild would change."), &frame->shades->accent_text);
  if (layout->style.form != BRRES_FORM_CARD)
    write_if_room (writer, _ ("Each node: name, ID, character·bit."), colour);
  write_if_room (writer,
                 layout->style.kind == BRRES_LAYOUT_TREE ? _ ("0 goes left, 1 goes right.")
                                                         : _ ("0 goes down, 1 goes across."),
                 colour);
  if (layout->bands->len > 0)
    write_if_room (writer, _ ("Each band: names of one length."), colour);
}

void brres_paint_legend (const BrresFrame *frame) {
  BrresFrame strip = *frame; /* its text does not zoom */
  strip.scale = 1;
  BrresRect rect = { 0, 0, frame->view.width, BRRES_LEGEND_HEIGHT };
  brres_frame_fill (&strip, rect, 0, &frame->shades->background);
  if (frame->painter->veil == BRRES_VEIL_TESTS)
    return;
  if (frame->layout->column) {
    write_headings (frame, &strip);
    return;
  }
  int focus = brres_frame_get_hovered (frame) > 0 ? brres_frame_get_hovered (frame)
                                                  : brres_frame_get_cursor_box (frame);
  BrresWriter writer = brres_writer_start (&strip, rect, MARGIN);
  if (focus > 0 && frame->layout->boxes[focus].kind == BRRES_BOX_NODE && !frame->scene->notice) {
    write_node (&writer, frame->layout->boxes[focus].node);
    return;
  }
  writer.font = brres_frame_sans (&strip);
  if (frame->scene->notice)
    brres_write (&writer, frame->scene->notice, &frame->shades->error);
  else if (focus > 0)
    write_chip (&writer, &frame->layout->boxes[focus]);
  else
    write_help (&writer);
}
