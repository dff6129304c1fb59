/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where everything in a picture of a tree goes: boxes in rows, and the edges between them. It is
 * plain data in layout units, which are pixels at the smallest size that text is drawn in.
 *
 *     Top down      root          By length                     Column          root
 *                    |                                                           |
 *                 [ node ]        root-[ node ]-[ node ]          ( chip )-[ node ]  key  bits
 *                 |      |               |                                       |
 *           [ node ]  ( chip )         [ node ]-( chip )          ( link )-[ node ]  key  bits
 *
 * A layout borrows its folds and their nodes, which must outlive it. It does not change when they
 * are folded otherwise: make a new one then. */

#pragma once

#include "draw/layout/folds.h"
#include "draw/layout/rect.h"

typedef enum {
  BRRES_LAYOUT_TREE,   /* top down */
  BRRES_LAYOUT_SIZE,   /* left is down and right is across, in bands by name length */
  BRRES_LAYOUT_COLUMN, /* only the steps of one look-up; see column.h */
} BrresLayoutKind;

/* What a node looks like, from the largest to the smallest. */
typedef enum {
  BRRES_FORM_CARD,  /* three lines, with a tag for each link that does not lead down */
  BRRES_FORM_LINE,  /* one line: name, ID and character·bit */
  BRRES_FORM_TIGHT, /* the same, in rows with no room to spare */
} BrresNodeForm;

typedef struct {
  BrresLayoutKind kind;
  BrresNodeForm form;
  const BrresNode *rebuilt; /* the nodes as they should be, to compare with; borrowed, or NULL */
} BrresStyle;

typedef enum {
  BRRES_BOX_ROOT,
  BRRES_BOX_NODE,
  BRRES_BOX_CHIP,    /* a folded branch, or the folded strays; `node` is the first entry in it */
  BRRES_BOX_LINK,    /* in a column, a link of `node` that has no branch below it */
  BRRES_BOX_VERDICT, /* in a column, the final comparison */
} BrresBoxKind;

typedef struct {
  BrresRect rect;
  int parent; /* the box that its edge comes from, or -1 */
  guint row;
  guint16 node;
  guint16 count, n_lost; /* of a chip: its entries or, in a column, its names; and the lost ones */
  guint8 kind;           /* BrresBoxKind */
  guint8 side;           /* which link of the parent leads here */
  bool is_lowered;       /* top down, it hangs more than one row below its parent */
} BrresBox;

typedef struct {
  double top, bottom; /* of its boxes and their tags */
  guint first, end;   /* its boxes in `by_row` */
} BrresRow;

/* The rows of the names that have one length. */
typedef struct {
  double top, bottom;
  double label_y; /* the middle of its first row */
  guint length;
  bool has_shorter; /* it ends in a chip, which may hold shorter names too */
} BrresBand;

typedef struct BrresColumn BrresColumn;

typedef struct {
  const BrresFolds *folds;
  BrresStyle style;
  guint serial; /* no other layout has it, so caches can go by it */

  /* The root, then each box before those that hang from it, and last the tray's. */
  BrresBox *boxes;
  guint n_boxes;
  guint n_linked; /* the boxes before the tray's */
  guint n_folded; /* the entries in chips */
  int *box_of;    /* by node: its own box or its chip; in a column, -1 if it is no step */

  BrresRect bounds;
  BrresRect tray;      /* around the strays; it has no size if there are none */
  GArray *bands;       /* of BrresBand, top down */
  BrresColumn *column; /* NULL in the other kinds */

  BrresRow *rows;
  guint n_rows;
  guint *by_row;     /* the boxes in reading order */
  BrresRect *blocks; /* what each run of boxes covers, for finding them by place */

  BrresPoint *glide_offsets; /* by box, from its place to where its glide began; or NULL */
  double glide_left;         /* the share of that way which is still to go */
} BrresLayout;

/* `style.kind` is top down or by length. */
BrresLayout *brres_layout_new (const BrresFolds *folds, BrresStyle style);
/* A layout with its boxes and bounds, but nothing to find boxes by. The time that it takes depends
 * on what is drawn and not on the size of the tree, so many can be tried. NULL if there would be
 * more than `max_boxes`. */
BrresLayout *brres_layout_sketch (const BrresFolds *folds, BrresStyle style, guint max_boxes);
void brres_layout_free (BrresLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresLayout, brres_layout_free)

/* Whether the node has a box of its own. */
static inline bool brres_layout_draws (const BrresLayout *layout, guint node) {
  int box = layout->box_of[node];
  return box >= 0 && layout->boxes[box].kind != BRRES_BOX_CHIP;
}

/* Geometry. Boxes go by their index, and are where their glide has brought them. */

BrresRect brres_layout_get_rect (const BrresLayout *layout, guint box);

/* Level and upright legs, from the parent to the box. */
typedef struct {
  BrresPoint points[4];
  guint n_points;
} BrresEdge;

BrresEdge brres_layout_get_edge (const BrresLayout *layout, guint box);

/* Whether a link of the box's node ends a look-up or is faulty, and so has no edge. */
bool brres_layout_has_back_link (const BrresLayout *layout, guint box, guint side);
/* Whether that link has a tag, as it does on a card. */
bool brres_layout_has_tag (const BrresLayout *layout, guint box, guint side);
BrresRect brres_layout_get_tag (const BrresLayout *layout, guint box, guint side);
/* A box with its tags. */
BrresRect brres_layout_get_footprint (const BrresLayout *layout, guint box);

/* The button beside a node that folds its branch. */
bool brres_layout_has_knob (const BrresLayout *layout, guint box);
BrresRect brres_layout_get_knob (const BrresLayout *layout, guint box);

/* The way of the arrow for a back link, which touches no box between its ends: a new array of
 * BrresPoint. It is empty if the link leads out of the group. */
GArray *brres_layout_route_back_link (const BrresLayout *layout, guint box, guint side);

/* Starts each box where its entry is in `previous`, times `scale` and plus `shift`; the box of a
 * new entry stays put. `former` is as for brres_folds_carry(). False if there are too many boxes to
 * be worth it. */
bool brres_layout_start_glide (BrresLayout *layout, const BrresLayout *previous, const int *former,
                               double scale, BrresPoint shift);
/* Moves the boxes that share of the way, from 0 to 1. */
void brres_layout_glide (BrresLayout *layout, double fraction);

/* Finding boxes */

typedef enum {
  BRRES_PART_OF_BOX_LEFT_TAG, /* the tags are numbered as their sides are */
  BRRES_PART_OF_BOX_RIGHT_TAG,
  BRRES_PART_OF_BOX_BODY,
  BRRES_PART_OF_BOX_KNOB,
} BrresPartOfBox;

typedef struct {
  int box; /* -1 for none */
  BrresPartOfBox part;
} BrresHit;

#define BRRES_NO_HIT ((BrresHit){ -1, BRRES_PART_OF_BOX_BODY })

BrresHit brres_layout_hit (const BrresLayout *layout, BrresPoint point);

/* Sets `found`, an array of guint, to the boxes that touch `area` or whose edges or tags do. */
void brres_layout_collect (const BrresLayout *layout, BrresRect area, GArray *found);

typedef enum {
  BRRES_TOWARD_UP,
  BRRES_TOWARD_DOWN,
  BRRES_TOWARD_LEFT,
  BRRES_TOWARD_RIGHT,
} BrresDirection;

/* The entry that an arrow key moves to, or `node` itself. From node 0 it is the top entry. A chip
 * counts as its first entry. */
guint brres_layout_neighbour (const BrresLayout *layout, guint node, BrresDirection direction);
