/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A US keyboard for Wine. GDK reads which letter each key gives from the DLL of the keyboard
 * layout, which Wine 8 lacks. The structures are those of Windows' kbd.h, as far as GDK reads them.
 */

#include <stdint.h>

enum {
  VK_SHIFT = 0x10,
  VK_CONTROL = 0x11,
  VK_MENU = 0x12,
  SHIFT_BIT = 1,
  CONTROL_BIT = 2,
  MENU_BIT = 4,
  NO_LEVEL = 15,
  FOLLOWS_CAPS_LOCK = 1,
  MAX_KEYS = 64,
};

typedef struct {
  uint8_t key, bit;
} Modifier;

typedef struct {
  const Modifier *modifiers;
  uint16_t highest_bits;
  uint8_t levels[CONTROL_BIT + SHIFT_BIT + 1]; /* by the bits of the modifiers that are down */
} Levels;

typedef struct {
  uint8_t key, attributes;
  uint16_t letters[2]; /* by level */
} Key;

typedef struct {
  const Key *keys;
  uint8_t n_levels, key_size;
} KeyTable;

typedef struct {
  const Levels *levels;
  const KeyTable *key_tables;
  const void *unused[12];
} Layout;

/* Each is a key's code, its letter, and its letter with Shift. */
static const char *const other_keys[] = {
  "00)",    "11!",    "22@",    "33#",    "44$",     "55%",     "66^",    "77&",
  "88*",    "99(",    "   ",    "\xBA;:", "\xBB=+",  "\xBC,<",  "\xBD-_", "\xBE.>",
  "\xBF/?", "\xC0`~", "\xDB[{", "\xDD]}", "\xDC\\|", "\xDE'\"",
};

const Layout *KbdLayerDescriptor (void);

const Layout *KbdLayerDescriptor (void) {
  static const Modifier modifiers[] = {
    { VK_SHIFT, SHIFT_BIT }, { VK_CONTROL, CONTROL_BIT }, { VK_MENU, MENU_BIT }, { 0 }
  };
  static const Levels levels = { modifiers, CONTROL_BIT + SHIFT_BIT, { 0, 1, NO_LEVEL, NO_LEVEL } };
  static Key keys[MAX_KEYS];
  static const KeyTable key_tables[] = { { keys, 2, sizeof (Key) }, { 0 } };
  static const Layout layout = { .levels = &levels, .key_tables = key_tables };

  Key *key = keys;
  for (int letter = 'A'; letter <= 'Z'; letter++)
    *key++ = (Key){ (uint8_t) letter,
                    FOLLOWS_CAPS_LOCK,
                    { (uint16_t) (letter - 'A' + 'a'), (uint16_t) letter } };
  for (unsigned i = 0; i < sizeof other_keys / sizeof *other_keys; i++) {
    const uint8_t *codes = (const uint8_t *) other_keys[i];
    *key++ = (Key){ codes[0], 0, { codes[1], codes[2] } };
  }
  return &layout;
}
