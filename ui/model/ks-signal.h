/* The two calls that nearly every signal here is made and heard with. */

#pragma once

#include <glib-object.h>

/* A signal that returns nothing. The rest is the number of its parameters, and their types. */
#define ks_signal_new(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* Calls @handler with the object @self as its first argument, for as long as @self lives. */
#define ks_connect(instance, signal, handler, self)                                                \
  g_signal_connect_object (instance, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
