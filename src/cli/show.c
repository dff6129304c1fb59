/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `show`: the properties of one entry. */

#include "base/name.h"
#include "base/numbers.h"
#include "cli/cli.h"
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

CliStatus cli_show (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (BrresDocument) document = cli_open (cli->operands[0]);
  if (!document)
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  BrresTarget target =
      brres_path_resolve (document->snapshot, cli->operands[1], BRRES_WANT_ENTRY, &error);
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
