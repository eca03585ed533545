/* Finds the unsaved work that an earlier run left behind. */

#pragma once

#include "ui/model/file/ks-rescue-file.h"

typedef struct
{
  KsRescueFile *file; /* The callback may steal it. */
  KsWork work;        /* with no pack if the file could not be read; */
  char *trouble;      /* then this says so */
} KsRescued;

/* @rescued is an array of KsRescued. */
typedef void (*KsRescueCallback) (GApplication *application, GArray *rescued);

/* Keeps @application running until it has called back. @slot is as for ks_job_start(). */
void ks_rescue_start (GApplication *application, KsRescueCallback callback, GCancellable **slot);

KsRescueFile *ks_rescue_new_file (void);
