/* A booklet on paper, by way of the desktop's print dialog. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gtk/gtk.h>

void ks_print_booklet (GtkWindow *parent, const KsPack *pack, gboolean with_answers);
