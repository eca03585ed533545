/* The words of the generator: titles, and why a request was not met. */

#pragma once

#include "solver/generate/ks-find.h"

/* A title for each board of a run, all different. Like any result, it is not translated. */
char *ks_make_title (guint64 seed, int index);

/* Fails with KS_ERROR_NOT_FOUND if no search could meet @request. */
gboolean ks_check_request (const KsGenerateRequest *request, GError **error);

/* Sets @error for a run that ended with @n_found boards, and otherwise @nearest at best. */
void ks_explain_failure (const KsGenerateRequest *request, int n_found, KsTraits nearest,
                         GError **error);
