/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `show`: the properties of one entry, or the keys of a track. */

#include "base/name.h"
#include "base/numbers.h"
#include "cli/cli.h"
#include "model/document/companions.h"
#include "model/edit/animations/key-text.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/workspace.h"
#include "model/properties/property.h"

#include <math.h>
#include <stdio.h>

/* By way of its shortest text, so that 0.1 does not come out as 0.10000000149. JSON has no NaN. */
static json_t *number_to_json (float number) {
  g_autofree char *text = brres_number_to_text (number, BRRES_DIGITS_PLAIN);
  return isfinite (number) ? json_real (g_ascii_strtod (text, NULL)) : json_null ();
}

static json_t *value_to_json (const BrresValue *value, const BrresValueRange *range) {
  if (range->type == BRRES_VALUE_BOOLEAN)
    return json_boolean (value->integer);
  if (range->type == BRRES_VALUE_INTEGER)
    return json_integer (value->integer);
  if (range->type != BRRES_VALUE_NUMBERS) {
    g_autofree char *text = brres_value_to_text (value, range);
    return json_string (text);
  }
  if (range->n_numbers == 1)
    return number_to_json (value->numbers[0]);
  json_t *numbers = json_array ();
  for (guint i = 0; i < range->n_numbers; i++)
    json_array_append_new (numbers, number_to_json (value->numbers[i]));
  return numbers;
}

static void print_json (const BrresProperties *properties) {
  g_autofree char *name = brres_name_to_text (brres_target_get_name (properties->target));
  json_t *object = json_pack ("{ss}", "name", name);
  for (const BrresProperty *row = properties->rows; row->key; row++) {
    BrresValue value = brres_properties_get (properties, row);
    json_object_set_new (object, row->key, value_to_json (&value, &row->range));
  }
  cli_json_print (object);
}

static void print_text (const BrresProperties *properties) {
  for (const BrresProperty *row = properties->rows; row->key; row++) {
    g_autofree char *text = brres_properties_get_text (properties, row);
    printf ("%s=%s\n", row->key, text);
  }
}

/* Tracks */

static json_t *key_to_json (const BrresKey *key, BrresKeyKind kind) {
  json_t *object = json_pack ("{so}", "frame", number_to_json (key->frame));
  g_autofree char *text = brres_key_value_to_text (key, kind);
  if (kind == BRRES_KEYS_NUMBER)
    json_object_set_new (object, "value", number_to_json (key->value));
  else if (kind == BRRES_KEYS_VISIBILITY)
    json_object_set_new (object, "value", json_boolean (key->value != 0));
  else
    json_object_set_new (object, "value", json_string (text));
  if (kind == BRRES_KEYS_NUMBER && !key->is_sample)
    json_object_set_new (object, "slope", number_to_json (key->slope));
  if (kind == BRRES_KEYS_TEXTURE && key->names.palette) {
    g_autofree char *palette = brres_key_value_to_text (key, BRRES_KEYS_PALETTE);
    json_object_set_new (object, "palette", json_string (palette));
  }
  return object;
}

static json_t *keys_to_json (const GArray *keys, BrresKeyKind kind) {
  json_t *array = json_array ();
  for (guint i = 0; i < keys->len; i++)
    json_array_append_new (array, key_to_json (brres_keys_get (keys, i), kind));
  return array;
}

static void print_keys (const GArray *keys, const BrresTrackChannel *channel) {
  if (keys->len == 0)
    printf ("%s rest\n", channel->name);
  for (guint i = 0; i < keys->len; i++) {
    const BrresKey *key = brres_keys_get (keys, i);
    g_autofree char *frame = brres_number_to_text (key->frame, BRRES_DIGITS_PLAIN);
    g_autofree char *value = brres_key_value_to_text (key, channel->kind);
    g_autofree char *slope = brres_number_to_text (key->slope, BRRES_DIGITS_PLAIN);
    g_autofree char *palette = brres_key_value_to_text (key, BRRES_KEYS_PALETTE);
    printf ("%s %s %s", channel->name, frame, value);
    if (channel->kind == BRRES_KEYS_NUMBER && key->slope != 0)
      printf (" slope=%s", slope);
    if (channel->kind == BRRES_KEYS_TEXTURE && *palette)
      printf (" palette=%s", palette);
    putchar ('\n');
  }
}

static void print_track (const BrresTrackDraft *draft, gboolean as_json) {
  g_autofree char *name = brres_name_to_text (draft->name);
  json_t *object = as_json ? json_pack ("{ss}", "name", name) : NULL;
  BrresType type = draft->animation->part->type;
  for (guint i = 0; i < brres_type_count_channels (type); i++) {
    BrresTrackChannel channel = brres_type_get_channel (type, i);
    if (!brres_track_draft_offers (draft, &channel))
      continue;
    g_autoptr (GArray) keys = brres_track_list_keys (&draft->track, &channel);
    if (object)
      json_object_set_new (object, channel.name, keys_to_json (keys, channel.kind));
    else
      print_keys (keys, &channel);
  }
  if (object)
    cli_json_print (object);
}

/* It takes over `document`. The rest values may be in a model of one of its companions. */
static CliStatus show_track (const Cli *cli, BrresDocument *document, BrresTarget track) {
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  const BrresSnapshot *file = brres_workspace_add (workspace, document)->snapshot;
  g_autoptr (GPtrArray) paths = brres_workspace_list_unread (workspace, file);
  g_autoptr (GPtrArray) companions = brres_companions_read (paths, NULL, NULL);
  brres_workspace_add_companions (workspace, companions);
  g_autoptr (GPtrArray) scope = brres_workspace_get_scope (workspace, file);
  g_autoptr (GError) error = NULL;
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!brres_track_draft_read (&draft, scope, track, &error)) {
    g_prefix_error (&error, "%s: ", file->title);
    return cli_fail (error);
  }
  print_track (&draft, cli->json);
  return CLI_DONE;
}

CliStatus cli_show (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (BrresDocument) document = cli_open (cli->operands[0]);
  if (!document)
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  BrresTarget target =
      brres_path_resolve (document->snapshot, cli->operands[1], BRRES_WANT_ENTRY, &error);
  if (target.item && brres_is_track (NULL, target))
    return show_track (cli, g_steal_pointer (&document), target);
  g_autoptr (BrresProperties) properties =
      target.item ? brres_properties_read (target, &error) : NULL;
  if (!properties) {
    g_prefix_error (&error, "%s: ", document->snapshot->title);
    return cli_fail (error);
  }
  (cli->json ? print_json : print_text) (properties);
  g_autofree char *remark = brres_properties_get_remark (properties);
  if (remark)
    cli_remark ("%s", remark);
  return CLI_DONE;
}
