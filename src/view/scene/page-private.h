/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by page.c, which loads and shows scenes, and page-selection.c. */

#pragma once

#include "view/scene/loading-bar.h"
#include "view/scene/page.h"

struct _BrresPreviewPage {
  GtkBox parent_instance;
  BrresModelArea *area;
  BrresTransport *transport;
  GtkListBox *failures;
  GtkWidget *failure_pane, *load_button, *pose_tools;
  GtkMenuButton *menu_button;
  BrresLoadingBar *loading_bar;
  GtkLabel *caption, *hint;
  BrresWindow *window;
  BrresView *view;
  BrresPoser *poser;

  /* What is wanted */
  BrresUid model;
  BrresAnimationChoice choice;
  BrresUid
      adopted_animation;  /* from the selection; just once, so that the user can choose another */
  double wanted_frame;    /* or -1 */
  BrresCompany company;   /* as the user chose it for the file */
  BrresUid clicked_model; /* it was chosen in the picture, which therefore stays as it is */
  gboolean shows_hidden;
  BrresHiding *hiding;

  /* What is shown */
  BrresProgress *loading; /* under way, or NULL */
  gboolean is_cancelled;
  BrresModelScene *scene;
  BrresScenePose *posed;
  GPtrArray *highlights;
  guint n_put_away;

  BrresRef object;         /* of the surface that was last selected */
  double click_x, click_y; /* of the last click */
};

/* After a change of the selection, the scene or what is hidden. */
void brres_preview_page_show_selection (BrresPreviewPage *self);

/* The surface whose object, material or texture is selected; all zeros if there is none. */
BrresSurface brres_preview_page_get_surface (BrresPreviewPage *self);
void brres_preview_page_on_picked (BrresPreviewPage *self, guint bone, gboolean toggles);
void brres_preview_page_on_clicked (BrresPreviewPage *self, double x, double y, BrresClick click);
