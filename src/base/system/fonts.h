/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Font families, as Pango takes them. On Windows it looks for a missing letter only in the fonts
 * that are named, and marks such as the warning sign are in a font of their own. */

#pragma once

#include <glib.h>

#ifdef G_OS_WIN32
#define BRRES_FONT_SANS "Segoe UI,Segoe UI Symbol,Sans"
#define BRRES_FONT_MONO "Consolas,Segoe UI Symbol,Monospace"
/* To put after the family that the user has chosen. */
#define BRRES_FONT_FALLBACKS ",Segoe UI Symbol,Sans"
#else
#define BRRES_FONT_SANS "Sans"
#define BRRES_FONT_MONO "Monospace"
#define BRRES_FONT_FALLBACKS ""
#endif
