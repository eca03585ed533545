/* Export and Print, of whatever a window shows. */

#pragma once

#include "ui/widgets/window/ks-window.h"

void ks_export_actions_add (KsWindow *window);
