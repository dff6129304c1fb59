/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a column says beside its nodes: the key's bit, the turn, the names left, and the verdict. */

#include "draw/paint/writer.h"

#include "draw/layout/label.h"

#include <glib/gi18n.h>
#include <string.h>

#define BAR_HEIGHT 12.0
#define VERDICT_NAME_CELLS 24

static BrresWriter start_at (const BrresFrame *frame, guint box, double x, double end) {
  BrresRect row = brres_layout_get_rect (frame->layout, box);
  return brres_writer_start (
      frame, brres_frame_place (frame, (BrresRect){ x, row.y, end - x, row.height }), 0);
}

static void paint_test (const BrresFrame *frame, guint box) {
  const BrresColumn *column = frame->layout->column;
  const char *key = frame->scene->tracing.key;
  guint16 id = frame->nodes[frame->layout->boxes[box].node].id;
  const BrresNode tested = { .name = key, .length = (guint32) strlen (key), .id = id };
  bool is_shown = frame->layout->boxes[box].row < column->n_counted;

  BrresWriter writer =
      start_at (frame, box, column->key_x, column->key_x + column->key_cells * BRRES_CELL);
  if (column->key_cells > 0)
    brres_write_tested_name (&writer, &tested);
  writer = start_at (frame, box, column->bits_x, column->turn_x);
  brres_write_bits (&writer, brres_name_char (key, tested.length, id),
                    is_shown ? (int) brres_id_bit (id) : -1);
  writer = start_at (frame, box, column->turn_x, column->right);
  if (is_shown)
    brres_write (&writer, brres_name_bit (key, tested.length, id) ? _ ("→ right") : _ ("→ left"),
                 &frame->shades->text);
  else
    brres_write_bold (&writer, "→ ?", &frame->shades->accent_text);
}

static void paint_count (const BrresFrame *frame, guint box) {
  const BrresColumn *column = frame->layout->column;
  guint count = column->names_left[frame->layout->boxes[box].row];
  char text[sizeof "65535"];
  g_snprintf (text, sizeof text, "%u", count);
  BrresWriter writer = start_at (frame, box, column->bar_x, column->right);
  brres_write_at_end (&writer, text, false, &frame->shades->text);
  if (column->bar_width == 0 || count == 0)
    return;
  double height = BAR_HEIGHT * frame->scale;
  double width = MAX (column->bar_width * count / column->names_left[0], 2) * frame->scale;
  brres_frame_fill (frame, (BrresRect){ writer.at.x, writer.at.y - height / 2, width, height }, 0,
                    &frame->shades->accent_wash);
}

static char *name_entry (const BrresFrame *frame, guint entry) {
  BrresLabel label;
  brres_label_fit_plain (&label, frame->nodes, entry, VERDICT_NAME_CELLS);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < label.n_letters; i++)
    g_string_append (text, label.letters[i].text);
  return g_string_free (text, FALSE);
}

char *brres_frame_describe_verdict (const BrresFrame *frame) {
  const BrresTracing *tracing = &frame->scene->tracing;
  BrresLookup lookup = tracing->trace->lookup;
  if (lookup.outcome == BRRES_LOOKUP_BAD_LINK)
    return g_strdup_printf (_ ("✗ The link leads out of the group, to entry %u"), lookup.reached);
  if (lookup.outcome == BRRES_LOOKUP_AT_ROOT)
    return g_strdup (tracing->seeks_rival ? _ ("The walk ends at the root: that is the rival")
                                          : _ ("✗ The walk ends at the root, which has no name"));
  g_autofree char *name = name_entry (frame, lookup.reached);
  if (tracing->seeks_rival)
    return g_strdup_printf (_ ("The walk ends at %s: that is the rival"), name);
  return g_strdup_printf (lookup.outcome == BRRES_LOOKUP_FOUND
                              ? _ ("✓ The walk ends at %s: the names are equal")
                              : _ ("✗ The walk ends at %s: the names differ"),
                          name);
}

static void paint_verdict (const BrresFrame *frame, guint box) {
  g_autofree char *text = brres_frame_describe_verdict (frame);
  BrresRect rect = brres_frame_get_box (frame, box);
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_CARD_PADDING);
  writer.font =
      brres_font_bold (brres_font_sans (writer.font.fonts, 12 * frame->scale, frame->grain));
  rect.width = brres_text_measure (&writer.font, text) + 2 * (writer.at.x - rect.x);
  brres_frame_fill (frame, rect, 5 * frame->scale,
                    brres_frame_has_missed (frame) ? &frame->shades->error
                                                   : &frame->shades->accent_text);
  brres_write (&writer, text, &frame->shades->background);
}

void brres_paint_column (const BrresFrame *frame) {
  const BrresLayout *layout = frame->layout;
  /* The text of a row can be in view while its boxes are not. */
  double top = brres_viewport_to_layout (frame->viewport, (BrresPoint){ 0, frame->limit.y }).y;
  double bottom = top + frame->limit.height / frame->scale;
  for (guint i = 0; i < layout->n_boxes; i++) {
    const BrresBox *box = &layout->boxes[i];
    if (brres_rect_bottom (box->rect) < top || box->rect.y > bottom)
      continue;
    if (box->kind == BRRES_BOX_VERDICT)
      paint_verdict (frame, i);
    if (box->kind == BRRES_BOX_NODE)
      paint_test (frame, i);
    if ((box->kind == BRRES_BOX_NODE || box->kind == BRRES_BOX_ROOT) &&
        box->row < layout->column->n_counted)
      paint_count (frame, i);
  }
}
