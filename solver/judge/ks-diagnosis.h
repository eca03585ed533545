/* Which known wrong solution a program behaves like, going by all the answers that it has given. */

#pragma once

#include "solver/judge/ks-test-boards.h"
#include "solver/judge/ks-trial.h"

typedef struct KsDiagnosis KsDiagnosis;

KsDiagnosis *ks_diagnosis_new (void);
void ks_diagnosis_free (KsDiagnosis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsDiagnosis, ks_diagnosis_free)

/* Keeps the answers of @trial, up to a bounded number of squares. */
void ks_diagnosis_note (KsDiagnosis *self, const KsTrial *trial);

/* Small boards on which the mistakes that could explain @failure show, so that the program's
 * answers to them tell those apart. */
KsPack *ks_diagnosis_make_questions (const KsDiagnosis *self, const KsTrial *failure,
                                     const KsTestGenerator *generator);

/* The mistake that explains @failure and nearly all else, or NULL. @failure is a wrong answer.
 * @is_right_alone says that its first wrong board follows another, and is answered rightly by
 * itself. */
const KsMistake *ks_diagnosis_find_mistake (const KsDiagnosis *self, const KsTrial *failure,
                                            gboolean is_right_alone);
