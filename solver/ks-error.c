#include "solver/ks-error.h"

G_DEFINE_QUARK (ks_error, ks_error)
