/* A booklet on paper, by way of the desktop's print dialog. */

#pragma once

#include "ui/export/ks-booklet.h"

#include <gtk/gtk.h>

void ks_print_booklet (GtkWindow *parent, KsBooklet *booklet);
