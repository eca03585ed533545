/* Finds the unsaved work that an earlier run left behind. */

#pragma once

#include "ui/model/file/ks-recovery-file.h"

typedef struct
{
  KsRecoveryFile *file; /* The callback may steal it. */
  KsWork work;          /* with no pack if the file could not be read; */
  char *warning;        /* then this says so */
} KsRecovered;

/* @recovered is an array of KsRecovered. */
typedef void (*KsRecoveryScanCallback) (GApplication *application, GArray *recovered);

/* Keeps @application running until it has called back. @slot is as for ks_job_start(). */
void ks_recovery_scan_start (GApplication *application, KsRecoveryScanCallback callback,
                             GCancellable **slot);

KsRecoveryFile *ks_recovery_scan_new_file (void);
