#pragma once

#include <glib.h>

#define KS_ERROR (ks_error_quark ())

typedef enum
{
  KS_ERROR_INCOMPLETE,    /* A board lacks its start, its goal or a portal's twin. */
  KS_ERROR_OUTSIDE_JUDGE, /* A board is one that its judge would not give. */
  KS_ERROR_NOT_FOUND,     /* A search for a board that is wanted found none. */
  KS_ERROR_INVALID_RULES, /* A definition of rules is wrong. */
  KS_ERROR_TOO_LARGE,     /* A board is past a limit of the solver. */
} KsError;

GQuark ks_error_quark (void);
