/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of lessons, and how far the learner has come. Progress is the state of the action
 * "lesson-progress", so it is stored with the window's other choices. */

#pragma once

#include "model/teach/lessons/lesson.h"

#include <gio/gio.h>

typedef struct {
  guint lesson, step; /* where to go on, both from 0. Stored settings may hold any numbers. */
  guint finished;     /* a bit for each lesson */
} BrresLessonProgress;

guint brres_lessons_count (void);
/* `number` is from 0, and below that count. The caller frees the lesson. */
BrresLesson *brres_lessons_load (guint number);

/* Adds the action, and keeps the menu of lessons in step with it. */
void brres_lesson_progress_install (GActionMap *actions);
BrresLessonProgress brres_lesson_progress_get (GActionMap *actions);
void brres_lesson_progress_set (GActionMap *actions, BrresLessonProgress progress);
