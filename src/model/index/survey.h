/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens and checks many files on all processors, and hands them over in order. Only a few are in
 * memory at a time. */

#pragma once

#include "model/document/document.h"

typedef struct {
  char *path;
  gboolean was_named; /* and not just found in a folder */
} BrresSurveyInput;

/* An array that owns its BrresSurveyInput elements. */
GArray *brres_survey_inputs_new (void);
/* Copies the path. */
void brres_survey_inputs_add (GArray *inputs, const char *path, gboolean was_named);

/* Each does all that those before it do. */
typedef enum {
  BRRES_SURVEY_READ,
  BRRES_SURVEY_CHECK,
  BRRES_SURVEY_NOTES,
  BRRES_SURVEY_DAMAGED_TOO, /* a file that fails to parse has a document too, with that problem */
} BrresSurveyDepth;

/* Lent for the time of the report. With neither a document nor an error, it is a file of another
 * format that was not named. */
typedef struct {
  const BrresSurveyInput *input;
  guint number;
  BrresDocument *document;
  GError *error;
  GPtrArray *notes; /* BrresProblem, if they were asked for */
} BrresFinding;

typedef void (*BrresFindingFunc) (const BrresFinding *finding, gpointer data);

/* `report` runs on the caller's thread. FALSE if the survey is cancelled. */
gboolean brres_survey (const GArray *inputs, BrresSurveyDepth depth, BrresFindingFunc report,
                       gpointer data, BrresProgress *progress);
