/* The desktop application: it makes windows, and gives each file that it is asked to open one. */

#pragma once

#include <adwaita.h>

#define KS_TYPE_APPLICATION (ks_application_get_type ())
G_DECLARE_FINAL_TYPE (KsApplication, ks_application, KS, APPLICATION, AdwApplication)

KsApplication *ks_application_new (void);
