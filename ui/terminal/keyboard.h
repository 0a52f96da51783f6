/* Keyboards other than an English one with Caps Lock off. */
#pragma once

/* The Latin letter that shares a key with this Cyrillic one; or else the key as it is. */
const char *keyboard_latin(const char *key);
/* The digit that AZERTY has on this key, behind Shift; or 0. */
char keyboard_azerty_digit(const char *key);
